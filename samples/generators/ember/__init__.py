"""The assets of the platformer."""
