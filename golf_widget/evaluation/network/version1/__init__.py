"""The network's first design, which weights files of versions 1 and 2 hold.

It still plays, and is no longer trained. It is imported only when such a file turns up.
"""
