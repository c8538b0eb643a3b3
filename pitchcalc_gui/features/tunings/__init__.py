"""Tunings: their tables and beat charts, making one, and files for synthesizers."""
