"""The review and its drills, on a table or by themselves. The other half is js/src/review."""
