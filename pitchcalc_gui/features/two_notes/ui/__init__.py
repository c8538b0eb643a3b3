"""Two notes at once, on the Two frequencies tab."""
