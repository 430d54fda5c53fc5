"""Dolbot: a Discord bot that teaches algorithms. docs/compatibility.md says what is public."""
