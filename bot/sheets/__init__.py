"""A group's own questions: checking and grading them, and reading and writing spreadsheets."""
