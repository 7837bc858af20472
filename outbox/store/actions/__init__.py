"""An action's row, and the changes of state that every process makes to it."""
