"""The calculators' tabs, pictures and sound buttons."""
