"""Opening the database, joining the caller's transaction, and noticing a restore."""
