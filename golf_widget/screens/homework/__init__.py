"""An assignment: a student gives a name, works through its parts, and hands in."""
