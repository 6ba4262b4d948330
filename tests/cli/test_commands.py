import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from golf_widget import arena
from golf_widget.cli import main
from golf_widget.tools.bench import browsing
from golf_widget.tools.bench.figures import Figure
from tests.bots.arena import sample_bots

COMMAND = [sys.executable, "-m", "golf_widget"]


def golf(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_help_lists_the_commands():
    assert {"arena", "bench"} <= set(golf("--help").stdout.partition("Commands:")[2].split())


def test_arena_prints_what_python_returns():
    options = ["hard", "easy", "--holes", "8", "--seed", "5"]
    plain = arena(["hard", "easy"], 8, seed=5, match_holes=None, progress=False)
    matches = arena(["hard", "easy"], 8, seed=5, match_holes=2, progress=False)
    assert json.loads(golf("arena", *options, "--plain-holes", "--json").stdout) == plain.to_dict()
    printed = golf("arena", *options, "--match-holes", "2")
    assert printed.stdout == f"{matches}\n"
    assert "/8" in printed.stderr


def test_a_bots_prints_stay_out_of_the_json():
    printed = golf("arena", "easy", f"{sample_bots.__file__}:Chatty", "--holes", "2", "--plain-holes", "--json")
    assert json.loads(printed.stdout)["standings"][1]["bot"] == "Chatty"
    assert "thinking" in printed.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("arena hard", "2 to 6 bots"),
        ("arena hard genius", "genius"),
        ("arena hard easy --holes 0", "holes must be"),
        ("bench sprint", "the groups are"),
    ],
)
def test_bad_input_is_one_clean_line(arguments, message):
    printed = golf(*arguments.split())
    assert (printed.exit_code, printed.stdout, printed.stderr.count("\n")) == (1, "", 1)
    assert message in printed.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("duel", "the commands are"), ("arena hard easy --plain-holes --match-holes 9", "cannot go with")],
)
def test_bad_usage_is_explained(arguments, message):
    printed = golf(*arguments.split())
    assert printed.exit_code == 2
    assert message in printed.stderr


def test_ctrl_c_prints_the_result_so_far():
    command = [*COMMAND, "arena", "hard", "easy", "--holes", "9000000", "--workers", "2", "--json"]
    # A test run in the background of a shell would pass on its deafness to Ctrl+C.
    terminal = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **terminal) as process:
        bar = b""
        while b"/9000000" not in bar.replace(b" 0/9000000", b"") and (more := process.stderr.read1()):
            bar += more
        os.killpg(process.pid, signal.SIGINT)
        printed, _ = process.communicate(timeout=90)
    result = json.loads(printed)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert 0 < result["holes"] < 9_000_000


def test_bench_runs_only_the_groups_named():
    figures = json.loads(golf("bench", "match", "simulator", "--quick", "--json").stdout)["figures"]
    assert {figure["group"] for figure in figures} == {"match", "simulator"}
    assert all(figure["value"] > 0 and figure["unit"] == "holes/s" for figure in figures)


@pytest.mark.parametrize(
    ("group", "units"), [("importing", {"ms"}), ("table", {"ms"}), ("expert", {"ms", "play-outs/s", "MB"})]
)
@pytest.mark.slow
def test_bench_measures_the_real_thing(group, units):
    printed = subprocess.run([*COMMAND, "bench", group, "--quick", "--json"], stdout=subprocess.PIPE, check=True)
    assert {figure["unit"] for figure in json.loads(printed.stdout)["figures"] if figure["value"] > 0} == units


@pytest.mark.parametrize("group", ["board", "site", "table"])
def test_bench_says_how_to_get_playwright(monkeypatch, group):
    monkeypatch.setattr(browsing, "find_spec", lambda name: None)
    assert "pip install playwright" in golf("bench", group).stdout


def test_a_figure_says_when_it_misses_its_target():
    assert Figure("speed", 999, "holes/s", at_least=1000).to_text().endswith("at least 1,000: MISSED")
    assert Figure("time", 4.5, "ms", at_most=5).to_text().endswith("at most 5: met")
    assert Figure("time", 4.5, "ms").met is None


def test_redirected_output_is_utf_8_whatever_the_platform_says():
    position = "Łucja: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: Jc".encode()
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "analyze", "-"], input=position, env=environment, capture_output=True, check=True)
    assert "Łucja to move" in done.stdout.decode()
