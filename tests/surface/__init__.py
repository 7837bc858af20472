"""What users program against, pinned in text files. `python -m tests.surface` adds to them."""
