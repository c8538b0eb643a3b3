"""The music: standard library only, frozen dataclasses and pure functions."""
