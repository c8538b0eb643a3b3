"""Microphones, speakers and the synth, and the child processes that they run in."""
