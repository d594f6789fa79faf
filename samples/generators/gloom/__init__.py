"""The assets of Gloom."""
