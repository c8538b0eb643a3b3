"""All the user's files."""
