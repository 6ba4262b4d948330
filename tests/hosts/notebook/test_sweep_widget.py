"""A map shows itself with a still picture, and the notebook that shows it off has an exercise that comes out."""

import json
import re
from pathlib import Path

import pytest

from golf_widget import GolfError, SweepWidget, sweep

NOTEBOOK = Path(__file__).parents[3] / "notebooks" / "widgets.ipynb"


def test_a_map_has_its_finished_picture_for_readers_with_no_kernel():
    chart = sweep("Ann: 9c Ks 4d / ?? Kd ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d", "pile")
    data, _ = chart._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert data["image/svg+xml"].count(">T</text>") == 1 + sum(row["best"] == "pile" for row in chart.to_rows())
    with pytest.raises(GolfError, match="expected a map"):
        SweepWidget(chart.position)


def test_the_exercise_agrees_with_the_engine_only_once_its_worked_answer_is_typed_in(capsys):
    cells = {cell["id"]: "".join(cell["source"]) for cell in json.loads(NOTEBOOK.read_text("utf-8"))["cells"]}
    ranks, unseen, column = (row.split(" | ")[1:] for row in re.findall(r"^\| (.*) \|$", cells["answer-words"], re.M))
    counts, points = (dict(zip(ranks, map(int, row), strict=True)) for row in (unseen, column))
    worked = f"unseen = {counts}\ncolumn = {points}\nother_columns = 7\n"
    set_up = f"{cells['start']}\n{cells['exercise']}\n"
    exec(set_up + cells["count"], {})
    assert "Not yet" in capsys.readouterr().out
    exec(set_up + worked + cells["count"][cells["count"].index("by_hand") :], {})
    assert capsys.readouterr().out == "You make it 20.21. The engine agrees.\n"
    assert "she expects 20.21" in cells["answer-words"]
