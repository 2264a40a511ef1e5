"""Lending month after month: the locked card, its monitoring, and the queue."""
