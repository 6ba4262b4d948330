"""Why one move beats another: the principle at stake, tested, and put in a coach's words.

A `Case` holds two moves of one position, and `facts.py` counts what each does. Each of the `principles` tests whether
it explains the gap, mostly by one of the `edits` to the position. The first to pass speaks, through `Words`,
and its closing `advice` is tested too.
"""
