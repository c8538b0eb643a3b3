"""The three calculators: two frequencies, ratio and bend."""
