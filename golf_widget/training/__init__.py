"""Makes the network by self-play."""
