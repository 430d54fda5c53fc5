"""Finds an input that breaks a learner's program. Only the terminal command runs any of this."""
