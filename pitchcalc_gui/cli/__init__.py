"""The commands that need no window, no screen and none of the user's settings."""
