"""One module for each group of figures. The module's name is the group's, and its docstring says what it measures.

Each has `measure(effort: float) -> Iterator[Figure]`, where `effort` scales the work and 1 is a full run.
It raises `NotMeasuredError` where this machine lacks something that it needs.
"""
