"""History: calculations that were kept."""
