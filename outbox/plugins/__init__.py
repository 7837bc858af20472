"""What users implement: destinations, hooks, predicates and tenants' settings."""
