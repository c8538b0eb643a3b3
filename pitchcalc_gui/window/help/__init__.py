"""Learn, the manual and About."""
