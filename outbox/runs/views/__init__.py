"""Reading runs from outside, without a lease."""
