"""These traits stand for part of a screen: reading one reads the screen, and setting one changes it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

from ...game import GolfError
from ...screens.drawing.views import SettingValue
from ...screens.settings import SETTINGS, checked_setting

_T = TypeVar("_T")

if TYPE_CHECKING:

    class _TypedTrait(traitlets.TraitType[_T, Any]): ...
else:

    class _TypedTrait(traitlets.TraitType, Generic[_T]):
        """Colab's traitlets is too old to take a type's parameters."""


class RefusedValueError(GolfError, traitlets.TraitError):
    """A trait will not take a value, and the widget is as it was."""


@contextmanager
def refusing() -> Iterator[None]:
    """Make an error raised inside both a `GolfError` and a `TraitError`."""
    try:
        yield
    except (GolfError, traitlets.TraitError) as error:
        raise RefusedValueError(str(error)) from None


class ScreenTrait(_TypedTrait[_T]):
    """The screen owns this trait's value, so all of a widget's traits agree whenever an observer is called.

    `read(screen)` gives the value. Without `write(screen, value)` the trait is read-only. `check(value)` may convert
    or refuse a value before that. A `costly` trait is worked out after a change only if somebody observes it.
    """

    allow_none = True

    def __init__(
        self,
        read: Callable[[Any], _T],
        write: Callable[[Any, _T], object] | None = None,
        *,
        check: Callable[[Any], _T] = lambda value: value,
        costly: bool = False,
        help: str,
    ) -> None:
        super().__init__(None, read_only=write is None, help=help)
        self._read, self._write, self._check, self.costly = read, write, check, costly

    def get(self, obj: Any, cls: object = None) -> _T:
        with obj._screen.lock:
            return self._read(obj._screen)

    def __set__(self, obj: Any, value: Any) -> None:
        if not self._write:
            raise RefusedValueError(f"{self.name} is read-only: it follows what is on show")
        self.set(obj, value)

    def set(self, obj: Any, value: Any) -> None:
        """Change the screen, which then calls `follow`."""
        with obj._screen.lock:
            current = self.get(obj)
            if not self._write or (type(value) is type(current) and value == current):
                return
            with refusing():
                value = self._validate(obj, self._check(value))
            if value != current:
                with obj._screen.changing(), refusing():
                    self._write(obj._screen, value)

    def follow(self, obj: Any) -> None:
        """Tell the observers and the browser if the screen's value has changed."""
        super().set(obj, self.get(obj))


def setting_trait(name: str) -> ScreenTrait[SettingValue]:
    setting = SETTINGS[name]
    trait = ScreenTrait[SettingValue](
        lambda screen: screen.settings.values[name],
        lambda screen, value: screen.settings.change(name, value),
        check=lambda value: checked_setting(name, value),
        help=f"{setting.label}: one of {', '.join(map(repr, setting.options))}.",
    )
    trait.default_value = setting.default
    return trait.tag(sync=True)
