"""The Tuner: its tab, its strings, its drone and its pictures."""
