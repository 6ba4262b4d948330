"""Golf as a PettingZoo environment. It needs the `pettingzoo` extra."""

try:
    from .aec import GolfEnv, env
except ModuleNotFoundError as error:
    if str(error.name).partition(".")[0] not in ("pettingzoo", "gymnasium"):
        raise
    advice = "the environment needs PettingZoo: in a clone of golf-widget, run pip install '.[pettingzoo]'"
    raise ModuleNotFoundError(advice, name=error.name) from error
from .encoding import ACTIONS

raw_env = GolfEnv
"""PettingZoo gives this name to an environment without wrappers."""

__all__ = ["ACTIONS", "GolfEnv", "env", "raw_env"]
