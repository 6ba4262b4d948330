"""A lesson, a drill or a run of puzzles, page by page."""
