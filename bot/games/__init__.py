"""Playing the stone game: its rules, the bot's strategy, the review, and their SQL."""
