"""Round the room: a class plays one note in turn."""
