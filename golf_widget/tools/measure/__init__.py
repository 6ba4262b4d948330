"""The long runs behind the figures in the docs.

Each module is a command, such as `python -m golf_widget.tools.measure.expert --help`.
"""
