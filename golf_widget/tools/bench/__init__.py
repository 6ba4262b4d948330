"""Speed and memory figures, in groups that `golf-widget bench` runs by name."""
