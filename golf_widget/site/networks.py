"""The networks are a third of the site, and most visits need one or none. So each is fetched when it is first used."""

from collections.abc import Callable
from functools import cache

from ..evaluation import default, weights
from ..game import GolfError


def fetch_when_needed(fetch: Callable[[str, str], bool]) -> None:
    """`fetch` writes the site's file of some name to a path, and says whether it could."""

    @cache
    def bring(name: str) -> None:
        path = weights.SHIPPED / f"{name}.npz"
        path.parent.mkdir(exist_ok=True)
        if not fetch(f"{name}.bin", str(path)):
            raise GolfError("Expert's network for this table could not be fetched: go online, and try again")

    default.before_use.append(bring)
