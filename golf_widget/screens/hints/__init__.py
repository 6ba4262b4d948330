"""Help with the decision that a person faces: a hint in steps, and the tutor."""
