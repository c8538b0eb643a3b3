"""Listens for the written notes in a take. search.py has the model."""
