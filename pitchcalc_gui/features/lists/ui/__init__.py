"""The list's window."""
