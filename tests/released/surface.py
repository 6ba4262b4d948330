"""Everything public, as lines of text: names, members, arguments, traits and flags.

`python -m tests.released.surface` prints them. Run on a released commit, that makes its fixture.
"""

import dataclasses
import importlib
import inspect
import tempfile

import click

import golf_widget as golf
from golf_widget.cli import main

PACKAGES = ("analysis", "arena", "bots", "environment", "game", "lessons", "storage", "widget", "workshop")
MODULES = ("golf_widget", *(f"golf_widget.{name}" for name in PACKAGES))
LESSON = """# A lesson

```golf
Ann: 9 K 4 / 9 ?? ??
Ben: 6 ?? ?? / ?? 4 ??
pile: 5 K
```

Question: Stock or pile?

- Right: stock
"""


def samples(folder):
    """One of each kind of thing that a public call returns, by the name that it was released under."""
    store = golf.Store(folder)
    table = golf.GolfWidget(["Ann"], ["easy"], holes=1, seed=3, store=store)
    step = table.hint()
    while not table.match.is_over:
        table.play(golf.make_bot("easy").choose(table.position))
    report, lesson, statistics = table.review(), golf.Lesson.from_text(LESSON), store.statistics(kind="helped")
    page = next(page for page in lesson.pages if page.question)
    duel = golf.arena(["easy", "hard"], holes=4, workers=1, progress=False)
    return {
        "Answer": page.question.judge("stock"),
        "ArenaResult": duel,
        "Autosave": store.resume(store.matches()[0].id),
        "Decision": table.match.history[0],
        "Environment": importlib.import_module("golf_widget.environment").env().unwrapped,
        "Finding": lesson.check()[0],
        "GolfWidget": table,
        "GradedDecision": report.decisions[0],
        "HintStep": step,
        "HoleResult": table.match.results[0],
        "LessonWidget": golf.LessonWidget(lesson, store=False),
        "Level": golf.make_bot("hard"),
        "Match": table.match,
        "Mistake": store.mistakes()[0],
        "Page": page,
        "PlayerReport": report.players[0],
        "Question": page.question,
        "ReviewWidget": golf.ReviewWidget(report, store=False),
        "Standing": duel.standings[0],
        "Statistics.overall": statistics.overall,
        "Statistics.trend": statistics.trend[0],
        "StoredMatch": store.matches()[0],
        "ThemeCount": store.themes()[0],
    }


def arguments(name, function):
    """A positional argument keeps its place, and any argument its default."""
    try:
        parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    except ValueError:
        return
    for place, each in enumerate(parameters):
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{name}({'_' if each.kind == each.POSITIONAL_ONLY else each.name} at {place})"
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            yield f"{name}({each.name})"
        if isinstance(each.default, bool | int | float | str | None):
            yield f"{name}({each.name}={each.default!r})"


def members(name, kind):
    ours = [each for each in kind.__mro__ if each.__module__.startswith("golf_widget")]
    fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    for member in {*fields, *(member for each in ours for member in vars(each))}:
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isfunction(value := getattr(kind, member, None)) or inspect.ismethod(value):
                yield from arguments(f"{name}.{member}", value)
    for place, field in enumerate(getattr(kind, "_fields", ())):
        yield f"{name}[{place} of {len(kind._fields)}] is {field}"
    for trait in kind.class_trait_names() if hasattr(kind, "class_trait_names") else ():
        if not trait.startswith("_"):
            yield f"{name} trait {trait}"
    for base in kind.__mro__[1:] if issubclass(kind, Exception) else ():
        yield f"{name} is a {base.__name__}"


def flags(name, command):
    yield name
    for each in command.params:
        yield from (f"{name} {flag}" for flag in (*each.opts, *each.secondary_opts))
    context = click.Context(command)
    for child in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from flags(f"{name} {child}", command.get_command(context, child))


def surface():
    found = set(flags("golf-widget", main))
    for module in map(importlib.import_module, MODULES):
        for name in getattr(module, "__all__", ()):
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            found.add(full)
            if inspect.isclass(value):
                found.update(members(full, value))
            if inspect.isclass(value) or inspect.isfunction(value):
                found.update(arguments(full, value))
            elif isinstance(value, tuple | dict):
                found.update(f"{full} has {each!r}" for each in value)
    with tempfile.TemporaryDirectory() as folder:
        for name, sample in samples(folder).items():
            found.update(members(name, type(sample)))
            found.update(f"{name}.{each}" for each in getattr(sample, "__dict__", ()) if not each.startswith("_"))
    return found


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
