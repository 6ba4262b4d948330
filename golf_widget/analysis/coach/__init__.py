"""Why one move beats another: the principle at stake, tested, and put in a coach's words."""
