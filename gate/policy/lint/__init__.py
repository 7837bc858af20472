"""Finding a policy's mistakes before it is in force."""
