"""What every command stands on: its context, the rights check, forms and dispatch."""
