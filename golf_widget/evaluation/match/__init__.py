"""What a hole means for the match: the chance of winning it, and what each seat therefore plays for."""
