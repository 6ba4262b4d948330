"""What `bench accuracy` stands on: frozen references, and the hunt for positions that the analysis gets wrong."""
