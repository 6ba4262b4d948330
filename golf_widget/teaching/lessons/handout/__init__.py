"""A lesson as one HTML page that needs no kernel, script or network."""
