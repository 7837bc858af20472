"""Reading runs from outside, without holding them."""
