"""General data, which students classify and cluster."""
