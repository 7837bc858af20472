"""What operators do: pause, resolve, apply a policy, erase and export."""
