"""The places where a screen is shown: a notebook, a static site, and a room on the local network."""
