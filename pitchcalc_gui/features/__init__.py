"""One folder for each feature. None imports another, and `install.py` is the way into each."""
