"""The loops that a relay runs beside its lanes."""
