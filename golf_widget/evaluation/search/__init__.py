"""Looking ahead with an evaluator: move values, forecasts, play-outs and luck.

`values` is the way in. It asks `lines` for a search, which `deepening` grows as a `tree` and `leaves` sums up.
`playouts` and `luck` follow whole holes instead, with the one-turn look of `policy`.
"""
