"""SQLite: the connection, its migrations, and the usage log."""
