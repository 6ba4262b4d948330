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
from golf_widget.screens.golf import TableAction
from golf_widget.screens.lesson.views import ClassAction, LessonAction
from golf_widget.screens.review.views import ReviewAction

TARGET = Path(__file__).parents[1] / "src" / "protocol.ts"
UNIONS = {
    "TableAction": TableAction,
    "LessonAction": LessonAction,
    "ClassAction": ClassAction,
    "ReviewAction": ReviewAction,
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
    fields += [f"  {field.name}: {spell(field.type)};" for field in kind.fields]
    return "\n".join([f"/** {inspect.getdoc(struct)} */", f"export interface {struct.__name__} {{", *fields, "}"])


def public_structs() -> Iterator[type[msgspec.Struct]]:
    """Every view and action of the screens, but not their base classes."""
    for found in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        for name, each in vars(importlib.import_module(found.name)).items():
            is_own = isinstance(each, type) and issubclass(each, msgspec.Struct) and each.__module__ == found.name
            if is_own and not name.startswith("_") and not each.__subclasses__():
                yield each


def typescript() -> str:
    parts = ["// Generated from golf_widget/screens by js/scripts/protocol.py. Do not edit."]
    parts += map(declare, public_structs())
    parts += [f"export type {name} = {spell(types.type_info(union))};" for name, union in UNIONS.items()]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
