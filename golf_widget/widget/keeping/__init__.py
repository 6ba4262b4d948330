"""What a table keeps and shares: autosave, settings, statistics, the drill of mistakes, and deal codes."""
