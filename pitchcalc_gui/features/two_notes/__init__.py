"""Two notes at once: what they are judged against, and setting a temperament by their beats."""
