"""Expert."""

from .hard import Playouts


class Expert(Playouts):
    level = "expert"

    DEALS = 500
