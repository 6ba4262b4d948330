"""A widget on a page with no notebook. It talks to its screen in this process, so a tour needs no kernel."""

import json

from golf_widget.hosts.notebook.bundles import read_bundle
from golf_widget.screens.actions import HOST
from golf_widget.screens.channel import Channel
from tests.browser.pages import TablePage

MOUNT = """async ([bundle, first]) => {
    window.closeView?.();
    let view = JSON.parse(first), outbox;
    const listeners = new Set();
    window.deliver = text => { view = JSON.parse(text); listeners.forEach(listener => listener()); };
    const model = {
        get: name => name === "view" ? view : undefined,
        set: (_, actions) => outbox = actions,
        save_changes: () => post(outbox).then(deliver),
        send() {},
        on: (event, listener) => event === "change:view" && listeners.add(listener),
        off: (_, listener) => listeners.delete(listener),
    };
    document.querySelector("style").textContent = bundles[bundle].css;
    const widget = bundles[bundle].module.default(), el = document.querySelector("#output");
    const closers = [widget.initialize({model}), widget.render({model, el})];
    window.closeView = () => closers.forEach(close => close());
}"""

LOAD = """async ([name, code, css]) => {
    const module = await import(URL.createObjectURL(new Blob([code], {type: "text/javascript"})));
    window.bundles = {...window.bundles, [name]: {module, css}};
}"""

PAGE = """<!doctype html><style></style><body style="margin: 0; font-family: sans-serif">
    <main style="position: fixed; width: 100%; height: 100%; overflow: auto">
    <div id="output" style="margin-bottom: 100vh"></div></main>"""


class BarePage:
    """The widget lies in a panel that scrolls, as it does in a notebook."""

    def __init__(self, page):
        self.page, self.table = page, TablePage(page.locator(".golf-widget"))
        self._loaded = set()
        page.set_content(PAGE)
        page.expose_function("post", self._receive)

    def show(self, screen, bundle="table", viewer=HOST):
        if bundle not in self._loaded:
            self.page.evaluate(LOAD, [bundle, *read_bundle(bundle)])
            self._loaded.add(bundle)
        self._channel = Channel(screen, viewer, lambda _: None)
        self.page.evaluate(MOUNT, [bundle, self._view()])
        self.table.root.focus()
        return self.table

    def refresh(self):
        """Send the view, after the screen has been changed from Python."""
        self.page.evaluate("text => deliver(text)", self._view())

    def resize(self, window, panel):
        """Give the window, and the panel in its corner, each a width and a height."""
        self.page.set_viewport_size(dict(zip(("width", "height"), window, strict=True)))
        self.page.evaluate(
            """([width, height]) => {
                Object.assign(document.querySelector("main").style, {width: `${width}px`, height: `${height}px`});
                dispatchEvent(new Event("resize"));
            }""",
            panel,
        )

    def _receive(self, outbox):
        self._channel.receive(outbox)
        return self._view()

    def _view(self):
        return json.dumps(self._channel.next_view())
