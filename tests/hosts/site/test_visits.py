"""The site in Chromium, served from a sub-path by a host that sets no special header."""

from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from golf_widget import Lesson, Store
from golf_widget.game.codes import DealCode
from tests.browser.pages import PHONE
from tests.hosts.site.visitor import loaded, set_speed

pytestmark = pytest.mark.xdist_group("site")

OLD_STORE = Path(__file__).parents[2] / "fixtures" / "store-v2.sqlite"
DEAL = DealCode(4242, (None, "expert"), 1)
POSITION = "Zoë <b>: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d"


def warning(table):
    return table.root.locator(".golf-store-warning")


def test_two_tabs_share_what_is_kept_and_a_later_visit_needs_no_host(new_visitor, host, tmp_path, golf_home):
    visitor = new_visitor()
    visitor.arrive_with(OLD_STORE.read_bytes())
    first = visitor.open()
    set_speed(first)
    first.page.evaluate("navigator.serviceWorker.ready")
    assert 11e6 < host.sent < 14e6  # Before the first card.
    first.page.goto(f"{visitor.address}#deal={DEAL}")
    loaded(first).play("flip 1", "flip 2")
    assert first.page.url == visitor.address
    first.page.locator("body[data-python=idle]").wait_for()
    compiled = visitor.kept_bytecode(first)
    assert all(any(part in name for name in compiled) for part in ("/encodings/", "/numpy/", "/golf_widget/"))

    host.shutdown()
    host.server_close()
    second = loaded(visitor.open("index.html"))
    expect(second.root).to_have_attribute("data-speed", "instant")
    second.push("Play")
    second.play("stock", "swap 3")
    first.play("stock")
    expect(first.alert).to_contain_text("moved on at another table")
    assert first.face_down() == second.face_down() == [4, 5, 6]
    first.finish_hole()

    (golf_home / "golf.sqlite").write_bytes(OLD_STORE.read_bytes())
    old, kept = Store(golf_home), visitor.kept_store(second, tmp_path)
    newest, *others = kept.matches()
    assert DealCode.from_match(kept.load(newest.id)) == DEAL
    assert kept.load(newest.id).is_over
    assert [kept.load(each.id).to_text() for each in others] == [old.load(each.id).to_text() for each in old.matches()]

    with first.page.expect_download() as saved:
        first.button("Save as lesson").click()
    assert Lesson.load(saved.value.path()).title.startswith("Hole 1")
    first.button("Review").click()
    first.root.get_by_role("radio", name="Luck and skill").check()
    expect(first.root.locator(".golf-result")).to_have_count(2)

    second.page.goto(f"{second.page.url}#{urlencode({'position': POSITION})}")
    expect(second.root.locator(".golf-board")).to_contain_text("Zoë <b>")
    second.button("Copy position").click()
    link = second.root.get_by_label("Link to this position").input_value()
    first.page.goto(link.replace("index.html", ""))
    expect(first.root.locator(".golf-board")).to_contain_text("Zoë <b>")
    first.page.goto(f"{visitor.address}#deal=GOLF-nonsense")
    expect(first.alert).to_contain_text("code")
    first.page.goto(f"{visitor.address}#lesson=01-scoring")
    expect(first.root.locator(".golf-lesson")).to_be_visible()


def test_play_goes_on_while_the_browser_will_not_store_and_is_kept_when_it_will(new_visitor, site, tmp_path):
    """The worker's storage is refused at first, as with site data blocked, and then is full."""
    visitor = new_visitor(viewport=PHONE, service_workers="block")
    [script] = site.glob("*/python-*.js")
    refuse = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError') };"
    visitor.context.route(f"**/{script.name}", lambda route: route.fulfill(**javascript(refuse + script.read_text())))
    table = visitor.open()
    set_speed(table)
    table.button("Play").click()
    expect(warning(loaded(table))).to_contain_text("nothing is being saved: this browser does not let this site store")
    table.play("flip 1", "flip 2")

    [worker] = table.page.workers
    full = "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError') }"
    worker.evaluate(f"() => {{ delete indexedDB.open; self.put = IDBObjectStore.prototype.put; {full} }}")
    table.play("stock")
    expect(warning(table)).to_contain_text("no room left")

    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    table.play("swap 3")
    expect(warning(table)).to_have_count(0)
    kept = visitor.kept_store(table, tmp_path)
    moves = [str(each.move) for each in kept.load(kept.resumable().id).history if each.seat == 0]
    assert moves == ["flip 1", "flip 2", "stock", "swap 3"]


def javascript(text):
    return {"body": text, "content_type": "text/javascript"}


def test_the_home_screen_is_drawn_before_python_comes_and_a_missing_file_is_named(new_visitor):
    visitor, held = new_visitor(service_workers="block"), []
    visitor.context.route("**/wasm-*.bin", lambda route: held.append(route))
    table = visitor.open()
    strip = table.page.locator("#loading")
    expect(table.button("Play")).to_be_visible()
    expect(strip).to_contain_text("MB")
    table.page.wait_for_function("document.querySelector('#loading progress').value > 0.3")
    held[0].fulfill(status=404)
    expect(strip).to_contain_text("could not be loaded: the host answered 404")
    expect(strip.get_by_role("button", name="Try again")).to_be_visible()


def test_the_home_screen_says_that_storage_may_not_last_until_the_browser_agrees_to_keep_it(new_visitor):
    visitor = new_visitor(user_agent="Mozilla/5.0 AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15")
    visitor.context.add_init_script("if (navigator.storage) navigator.storage.persist = async () => true")
    table = visitor.open()
    expect(caveat := table.root.locator(".golf-store-caveat")).to_contain_text("after seven days without a visit")
    assert table.out_of_view(".golf-store-caveat") == []
    set_speed(table)
    expect(caveat).to_have_count(0)
