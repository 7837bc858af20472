"""The SQL that differs between PostgreSQL and SQLite, and statements over many rows."""
