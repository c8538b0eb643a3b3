"""The Tuning window, and opening and exporting tunings."""
