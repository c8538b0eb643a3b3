"""The class list and its results."""
