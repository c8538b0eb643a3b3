"""Review: takes, their notes and their drift."""
