"""Many pitches at once, pasted or opened."""
