"""A class's results: its files are found and read, its work is graded afresh, and a report is made of it."""
