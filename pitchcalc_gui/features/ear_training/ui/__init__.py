"""The exercises' windows."""
