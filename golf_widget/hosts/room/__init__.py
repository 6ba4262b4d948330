"""The third host of the screens: a server of the kernel's own, for other people's browsers."""

from .room import ClassRoom, Room, TableRoom

__all__ = ["ClassRoom", "Room", "TableRoom"]
