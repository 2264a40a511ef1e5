"""Lenders' customers: decisions, the scorecard and its evaluation."""
