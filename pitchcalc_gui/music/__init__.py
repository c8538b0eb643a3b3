"""Judging a take against the music that was meant. Nothing here needs Qt."""
