"""Reading what people type, and showing other people's text safely."""
