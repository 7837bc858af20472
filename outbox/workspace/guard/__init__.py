"""Running a command, and restoring the workspace unless it went well."""
