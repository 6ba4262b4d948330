"""Write js/src/protocol.ts from the Python view and action types: `python js/scripts/protocol.py`."""

import importlib
import inspect
import json
import pkgutil
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import inspect as types

from golf_widget import screens
from golf_widget.screens.actions import Action
from golf_widget.screens.board.views import BoardAction
from golf_widget.screens.golf import TableAction
from golf_widget.screens.lesson.views import LessonAction
from golf_widget.screens.lesson_screen import ClassAction
from golf_widget.screens.review.views import ReviewAction
from golf_widget.screens.review_screen import ReviewScreenAction

TARGET = Path(__file__).parents[1] / "src" / "protocol.ts"
UNIONS = {
    "TableAction": TableAction,
    "BoardAction": BoardAction,
    "LessonAction": LessonAction,
    "ClassAction": ClassAction,
    "ReviewAction": ReviewAction,
    "ReviewScreenAction": ReviewScreenAction,
}
PLAIN = {types.StrType: "string", types.IntType: "number", types.FloatType: "number", types.BoolType: "boolean"}


def spell(kind: types.Type) -> str:
    match kind:
        case types.NoneType():
            return "null"
        case types.StructType():
            return kind.cls.__name__
        case types.ListType():
            return f"Array<{spell(kind.item_type)}>"
        case types.DictType():
            return f"Record<{spell(kind.key_type)}, {spell(kind.value_type)}>"
        case types.UnionType():
            return " | ".join(map(spell, kind.types))
        case types.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
    return PLAIN[type(kind)]


def declare(struct: type[msgspec.Struct]) -> str:
    kind = types.type_info(struct)
    assert isinstance(kind, types.StructType)
    fields = [f"  {kind.tag_field}: {json.dumps(kind.tag)};"] if kind.tag else []
    # An action may leave out a field whose default is None.
    optional = {field.name for field in kind.fields if kind.tag and field.default is None}
    fields += [f"  {field.name}{'?' * (field.name in optional)}: {spell(field.type)};" for field in kind.fields]
    return "\n".join([f"/** {inspect.getdoc(struct)} */", f"export interface {struct.__name__} {{", *fields, "}"])


def public_structs() -> Iterator[type[msgspec.Struct]]:
    """Yield every view and action of the screens, but not the base classes of the actions."""
    for found in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        for name, each in vars(importlib.import_module(found.name)).items():
            is_own = isinstance(each, type) and issubclass(each, msgspec.Struct) and each.__module__ == found.name
            if is_own and not name.startswith("_") and not (issubclass(each, Action) and each.__subclasses__()):
                yield each


def typescript() -> str:
    parts = ["// Generated from golf_widget/screens by js/scripts/protocol.py. Do not edit."]
    parts += map(declare, public_structs())
    parts += [f"export type {name} = {spell(types.type_info(union))};" for name, union in UNIONS.items()]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
