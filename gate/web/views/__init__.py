"""The queries behind the pages, and what they hand to templates."""
