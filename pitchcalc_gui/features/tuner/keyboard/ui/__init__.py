"""The open job, its map of keys and its controls."""
