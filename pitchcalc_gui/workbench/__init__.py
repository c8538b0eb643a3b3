"""What every feature builds on: the model, pages, commands, listening, playing and widgets."""
