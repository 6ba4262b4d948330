"""Tables beside each other, and beside the rest of the page."""

from playwright.sync_api import expect

# A sample of plain elements in the cell's output, beside the tables.
SAMPLE = "<h2>Title</h2><p>Text</p><button>Button</button><input><table><tr><td>1</td></tr></table>"

# Every rule that a widget has brought, and that picks out something which is not part of a widget.
STRAY_RULES = """() => {
    const outside = part => !part.closest(".golf-holder");
    const flat = rules => [...rules].flatMap(rule => [rule, ...flat(rule.cssRules ?? [])]);
    const ours = [...document.styleSheets].map(sheet => flat(sheet.cssRules))
        .filter(rules => rules.some(rule => rule.selectorText === ".golf-widget")).flat();
    const strays = ours.filter(rule => rule instanceof CSSKeyframesRule ? !rule.name.startsWith("golf-")
        : rule.selectorText && [...document.querySelectorAll(rule.selectorText)].some(outside));
    return {any: ours.length > 0, strays: strays.map(rule => rule.cssText)};
}"""

REPEATED_IDS = """() => [...document.querySelectorAll(".golf-widget [id]")].map(part => part.id)
    .filter((id, at, ids) => ids.indexOf(id) !== at)"""


def test_ten_tables_disturb_neither_each_other_nor_the_page(notebook):
    tables = "[GolfWidget(bots=['easy'], seed=7, speed='instant', store=False) for _ in range(10)]"
    notebook.run(
        f"from golf_widget import *\ntables = {tables}\ndisplay({{'text/html': {SAMPLE!r}}}, raw=True)\n"
        "display(*tables)"
    )
    roots = notebook.page.locator(".golf-widget")
    expect(roots).to_have_count(10)
    by_keys, by_mouse = notebook.table(2), notebook.table(7)
    by_keys.root.focus()
    by_keys.press("1", "2", "s")
    by_mouse.play("flip 6")
    by_mouse.menu("Table settings")
    by_mouse.dialog.get_by_role("radio", name="Classic").check()
    by_mouse.wait_ready()
    notebook.page.keyboard.press("Escape")
    by_keys.root.focus()
    by_keys.press("3")

    shown = roots.evaluate_all(
        "roots => roots.map(root => root.querySelectorAll('[data-place^=slot-0] [data-card]').length)"
    )
    assert shown == [0, 0, 3, 0, 0, 0, 0, 1, 0, 0]
    assert notebook.evaluate("[6 - table.position.layouts[0].count(None) for table in tables]") == shown
    faces = roots.evaluate_all("roots => roots.map(root => root.dataset.faces)")
    assert faces == ["company"] * 7 + ["classic"] + ["company"] * 2
    assert notebook.page.evaluate(REPEATED_IDS) == []
    assert notebook.page.evaluate(STRAY_RULES) == {"any": True, "strays": []}
