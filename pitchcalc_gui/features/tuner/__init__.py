"""The Tuner: strings, the strobe, the drone and saddles."""
