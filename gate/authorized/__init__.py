"""The gate as one signed-in person or agent may use it."""
