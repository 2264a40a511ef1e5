"""The chat program: two edges, the commands behind them, and what they read and show."""
