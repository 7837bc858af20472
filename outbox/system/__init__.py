"""Small wrappers around Python and the operating system."""
