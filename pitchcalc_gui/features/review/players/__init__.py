"""Players and classes: who they are, and how they are getting on."""
