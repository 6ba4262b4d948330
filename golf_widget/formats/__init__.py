"""Positions, match records and deal codes as text and as files."""
