"""Cards, moves, rules, positions, match records and deal codes as text and as files."""
