"""The open lesson and its panel."""
