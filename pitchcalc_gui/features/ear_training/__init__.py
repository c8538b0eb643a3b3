"""Ear training: higher or lower, tune it, and match it."""
