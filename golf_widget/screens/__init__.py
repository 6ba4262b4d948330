"""What a person sees and does, in plain Python, for any host to seat. See docs/architecture.md."""
