"""The tables. Import them from `tables`, which keeps `metadata` whole."""
