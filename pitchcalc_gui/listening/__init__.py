"""What is made of the microphone's readings, with no Qt."""
