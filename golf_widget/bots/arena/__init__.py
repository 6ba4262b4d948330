"""Duels between bots on duplicate deals, and their statistics."""
