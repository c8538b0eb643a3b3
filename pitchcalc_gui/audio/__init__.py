"""Sound: measuring pitch, with NumPy alone; and the devices, in processes of their own."""

SOUND_FLAG = "--sound-process"  # starts the app as a sound process; devices/process.py says why
