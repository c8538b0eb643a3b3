"""Tuning a whole keyboard: jobs, by the needle or by beats."""
