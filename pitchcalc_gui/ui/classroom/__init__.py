"""Presentation, lessons and handouts."""
