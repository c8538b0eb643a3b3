"""Choosing what is in tune, and how notes are written."""
