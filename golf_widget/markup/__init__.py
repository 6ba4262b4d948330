"""HTML and SVG documents."""
