"""Making the network by self-play.

`run` follows the rounds that `plan` lays out. In each round, `self_play` takes `holes` from `starts` and plays them
into `examples`, whose targets come from `lookahead`. The `trainer` then lowers the `losses` with the `optimiser`.
"""
