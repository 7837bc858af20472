"""People decide: votes, rejections and edits, one at a time or in bulk."""
