"""Many pitches at once, pasted or from a spreadsheet."""
