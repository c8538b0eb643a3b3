"""Two notes at once, on the first calculator: double stops, duets and unisons."""
