"""A table whose cards come from a real deck: the user taps each as it is shown."""
