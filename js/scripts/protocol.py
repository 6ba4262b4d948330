"""Write js/src/protocol.ts from the Python view and action types: `python js/scripts/protocol.py`."""

import inspect
import json
from pathlib import Path

import msgspec
from msgspec import inspect as types

from golf_widget.widget import actions, lesson_views, ranking, table_view, views
from golf_widget.widget.inspecting import actions as study_actions
from golf_widget.widget.inspecting import views as study_views
from golf_widget.widget.keeping import views as kept_views
from golf_widget.widget.reviewing import views as review_views

TARGET = Path(__file__).parents[1] / "src" / "protocol.ts"
MODULES = (views, ranking, study_views, table_view, study_actions, actions, lesson_views, review_views, kept_views)
UNIONS = {
    "DeskAction": review_views.DeskAction,
    "TableAction": actions.TableAction
    | study_actions.StudyAction
    | review_views.DeskAction
    | review_views.Open
    | kept_views.KeptAction,
    "LessonAction": lesson_views.LessonAction,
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


def typescript() -> str:
    parts = ["// Generated from golf_widget/widget by js/scripts/protocol.py. Do not edit."]
    for module in MODULES:
        structs = [
            each for each in vars(module).values() if isinstance(each, type) and issubclass(each, msgspec.Struct)
        ]
        parts += [declare(each) for each in structs if each.__module__ == module.__name__ and not each.__subclasses__()]
    parts += [f"export type {name} = {spell(types.type_info(union))};" for name, union in UNIONS.items()]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
