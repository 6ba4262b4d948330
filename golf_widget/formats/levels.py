"""The computer players' levels, as they are stored."""

LEVEL_NAMES = ("easy", "standard", "hard", "playouts", "expert")
"""As records and deal codes name them. Codes depend on the order."""
STAND_IN = "standard"
"""Takes the seat of somebody's own bot, which can be neither stored nor shared."""
