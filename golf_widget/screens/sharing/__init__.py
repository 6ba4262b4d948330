"""What leaves the table on request: a deal code, a record, results, and Expert in your seat."""
