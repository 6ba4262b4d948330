"""The analysis board, on which any line of a hand is played, scored and annotated."""
