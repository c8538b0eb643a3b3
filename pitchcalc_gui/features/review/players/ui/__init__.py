"""Choosing a player, and their progress on screen and on paper."""
