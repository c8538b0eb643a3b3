"""Making and measuring sound. Only devices, microphone and speaker need QtMultimedia."""

SOUND_FLAG = "--sound-process"  # starts the app as a sound process; link.py says why
