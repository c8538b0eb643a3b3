"""Review: recording a take, following its music, and saying what to fix."""
