"""Ear training."""
