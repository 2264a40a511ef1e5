"""Credit: AdaBoost by the book, the scorecard, and how far either can be trusted."""
