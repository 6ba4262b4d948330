from playwright.sync_api import expect

from golf_widget.screens.settings import SETTINGS
from tests.browser.axe import violations


def test_every_setting_changes_in_mid_hole_from_the_dialog_and_from_python(notebook):
    table = notebook.open_table('bots=["easy"], seed=7')
    table.play("flip 1")
    decision = table.decision
    table.menu("Table settings")
    assert violations(table.root) == []
    for name, setting in SETTINGS.items():
        value, label = next(option for option in setting.options.items() if option[0] != setting.default)
        row = table.dialog.get_by_role("radiogroup", name=setting.label, exact=True)
        row.get_by_role("radio", name=label, exact=True).press("Space")
        table.wait_ready()
        assert notebook.evaluate(f"table.{name}") == value
        notebook.start(f"table.{name} = {setting.default!r}")
        expect(row.get_by_role("radio", name=setting.options[setting.default], exact=True)).to_be_checked()
    assert table.decision == decision
