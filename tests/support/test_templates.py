"""A name stays text in every page and picture."""

import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import jinja2
import pytest

import golf_widget
from golf_widget import Assignment, ClassReport, Lesson, Store, analyze, arena, make_bot, review, statistics, sweep
from golf_widget.bots.arena.your_seat import expert_in_your_seat
from golf_widget.hosts.export.page import notebook_part
from golf_widget.support import markup
from golf_widget.support.markup import render
from golf_widget.teaching.classroom.work import Work
from golf_widget.teaching.lessons.kinds import OptionQuestion
from golf_widget.teaching.lessons.pages import Marked, Page
from golf_widget.teaching.lessons.questions import Answer
from tests.games import random_match
from tests.storage.playing import saved_match

HOSTILE = ["</title><b>x", "\"><i a='b'>", "$x^2$ &amp; $", "{{ 6*7 }}{% x %}", "{0} {a} %s {#"]
PACKAGE = Path(golf_widget.__file__).parent
NAMELESS = {
    "cli/templates/index.html.j2",
    "hosts/notebook/still.html.j2",
    "hosts/room/index.html.j2",
    "hosts/site/index.html.j2",
}
"""No name is written in these."""


class Parsed(HTMLParser):
    """This reads a document as a browser does, into its elements and, apart from them, all its text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, [name for name, _ in attributes]))
        self.texts += [value for _, value in attributes if value]

    def handle_data(self, data):
        self.texts.append(data)


def picture(name):
    return random_match(names=[name, "Ben"], moves=9).position.to_svg()


def analysis(name):
    return analyze(random_match(names=[name, "Ben"], moves=4).position)._repr_html_()


def move_map(name):
    return sweep(random_match(names=[name, "Ben"], moves=4).position, "pile").to_svg()


def report(name):
    return review(random_match(names=[name, "Ben"], moves=12), progress=False)._repr_html_()


def contest(name):
    class Named:
        def choose(self, position):
            return make_bot("easy").choose(position)

    Named.name = name
    return arena([Named(), "easy"], holes=2, match_holes=None, workers=1, progress=False)._repr_html_()


def comparison(name):
    return expert_in_your_seat(random_match(names=[name, "Ben"]))._repr_html_()


def summary(name):
    saved_match(Store(), seed=len(Store().matches()), levels=(None, None), names=(name, "Ben"))
    return statistics(name)._repr_html_()


def named_lesson(name):
    match = random_match(names=[name, "Ben"], moves=9)
    question = OptionQuestion(match.position, answers=(Answer("Either", True), Answer("Neither", False)))
    page = Page(
        text="`Ks` and ![a picture](a.png)",
        position=match.position,
        moves=tuple(match.history),
        marks=(Marked((0, 1), name),),
        question=question,
    )
    return Lesson(name, (page,))


def handout(name):
    return named_lesson(name).to_html()


def stepping_page(name):
    return named_lesson(name).to_html("interactive")


def notebook_copy(name):
    return notebook_part(named_lesson(name))


def redirect(name):
    return render("cli/redirect.html.j2", address=name)


def class_results(name):
    assignment = Assignment.from_text("# Week 1\n\n**Puzzles:** 1\n")
    return ClassReport.of(assignment, [Work.begin(assignment, name)])


def class_report(name):
    return class_results(name)._repr_html_()


def class_page(name):
    return re.sub('href="data:[^"]*', 'href="', class_results(name).to_html())


def notice(name):
    return render("hosts/notebook/notice.html.j2", words=name, code=name)


IN_NOTEBOOKS = [analysis, report, contest, comparison, summary, class_report, notice]
DOCUMENTS = [picture, move_map, handout, stepping_page, notebook_copy, redirect, class_page, *IN_NOTEBOOKS]


@pytest.mark.parametrize("document", DOCUMENTS)
@pytest.mark.slow
def test_a_name_is_shown_as_it_is_and_adds_no_element(document):
    harmless = Parsed(document("Zebedee"))
    shown = sum("Zebedee" in text for text in harmless.texts)
    assert shown
    for name in HOSTILE:
        parsed = Parsed(document(name))
        assert parsed.elements == harmless.elements
        # The coach calls a player "the mover" if their name is long.
        assert sum(name in text or "The mover " in text for text in parsed.texts) == shown


def test_an_option_may_hold_a_formula_but_no_element():
    def elements(option):
        question = OptionQuestion(None, answers=(Answer(option, True), Answer("Neither", False)))
        return Parsed(Lesson("Title", (Page(question=question),)).to_html()).elements

    assert [elements(name) == elements("Zebedee") for name in HOSTILE] == ["$" not in name for name in HOSTILE]


@pytest.mark.parametrize("document", IN_NOTEBOOKS)
def test_a_notebook_is_told_not_to_typeset_a_name(document):
    html = document("$x$")
    assert html.startswith('<div class="tex2jax_ignore mathjax_ignore">')
    assert html.endswith("</div>")


@pytest.mark.slow
def test_those_documents_use_every_template(monkeypatch):
    used, get_template = set(), jinja2.Environment.get_template

    def noted(environment, name, *rest):
        used.add(name)
        return get_template(environment, name, *rest)

    markup._environment.cache_clear()
    monkeypatch.setattr(jinja2.Environment, "get_template", noted)
    for document in DOCUMENTS:
        document("Ann")
    assert {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.j2")} - used == NAMELESS


def test_a_value_that_a_template_lacks_is_an_error():
    with pytest.raises(jinja2.UndefinedError, match="address"):
        render("cli/redirect.html.j2")


def test_jinja_is_loaded_only_when_something_is_drawn():
    script = """
import sys
from golf_widget import Match, analyze
position = Match(["Ann", "Ben"]).position
repr(analyze(position))
print("jinja2" in sys.modules)
position.to_svg()
print("jinja2" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
