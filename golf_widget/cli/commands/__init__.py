"""One module for each sub-command. The module's name is the sub-command's, and its `command` is a click command.

A module is imported only when it is run, or for `--help`.
"""
