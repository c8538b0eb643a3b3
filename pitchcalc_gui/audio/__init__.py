"""Making and measuring sound. Only devices, microphone and speaker need QtMultimedia."""
