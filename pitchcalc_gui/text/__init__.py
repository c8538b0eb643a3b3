"""Whole sentences and tables about the core's values, with no Qt."""
