"""The Tuner's page and widgets."""
