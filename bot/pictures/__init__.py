"""Pictures hold digits, Latin letters and drawn marks only, so one serves both languages."""
