"""One module for each question that `Workspace` answers."""
