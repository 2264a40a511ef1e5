"""The methods step by step, and general data to try them on."""
