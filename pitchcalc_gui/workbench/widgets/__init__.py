"""Small widgets that know nothing of tabs."""
