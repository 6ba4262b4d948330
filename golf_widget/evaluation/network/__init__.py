"""The neural network that judges a position.

`features` makes its inputs, with the look-up tables of `columns`. `layers` and `forecast_layers` are its forward
passes, and `network` wraps them as an `Evaluator`. `kinds` says which network serves a table, and `archives` reads and
writes the files.
"""
