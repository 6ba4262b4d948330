"""What helps a player to study a table: the inspector, hints in steps, the tutor and the editing of positions."""
