"""Someone's browser on the site."""

from golf_widget import Store
from golf_widget.tools.bench.lab import PATIENCE
from tests.browser.pages import LAPTOP, TablePage

SUB_PATH = "~ms rao/golf"

_SHELF = """async (work, given) => {
    const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
    const opening = indexedDB.open(`golf-widget ${new URL(given.address).pathname}`, 1);
    opening.onupgradeneeded = () => ["store", "bytecode"].map(name => opening.result.createObjectStore(name));
    const database = await done(opening);
    const result = await done(work(name => database.transaction(name, "readwrite").objectStore(name)));
    database.close();
    return result;
}"""
"""Version 1 of the site's database, which browsers hold. It must not be changed to suit a later one."""


class Visitor:
    def __init__(self, browser, host, **options):
        self.host = host
        self.address = f"{host.address}/{SUB_PATH.replace(' ', '%20')}/"
        self.context = browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce"} | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.errors, self.outside_requests = [], []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("request", self._note_request)

    def _note_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.outside_requests.append(request.url)

    def open(self, link=""):
        """A new tab, which may still be loading."""
        page = self.context.new_page()
        page.goto(self.address + link)
        return TablePage(page.locator(".golf-widget"))

    def arrive_with(self, store):
        """Have a store's file in the browser, as from an earlier visit."""
        with self.context.new_page() as page:
            page.goto(f"{self.address}golf-files/")
            work = """shelf => {
                shelf("store").put(new Map([["golf.sqlite", Uint8Array.fromHex(given.file)]]), "files");
                return shelf("store").put("earlier", "stamp");
            }"""
            page.evaluate(f"given => ({_SHELF})({work}, given)", {"address": self.address, "file": store.hex()})

    def kept_store(self, table, folder):
        """A copy of the store as the browser has it."""
        files = f"await ({_SHELF})(shelf => shelf('store').get('files'), given)"
        file = table.page.evaluate(f"async given => ({files}).get('golf.sqlite').toHex()", {"address": self.address})
        (folder / "golf.sqlite").write_bytes(bytes.fromhex(file))
        return Store(folder)

    def kept_bytecode(self, table):
        kept = f"await ({_SHELF})(shelf => shelf('bytecode').getAll(), given)"
        return table.page.evaluate(f"async given => [...({kept})[0].keys()]", {"address": self.address})


def loaded(table):
    table.page.locator("#loading").wait_for(state="hidden")
    table.page.locator("body[data-python=views], body[data-python=idle]").wait_for()
    table.wait_ready()
    return table


def set_speed(table, name="Instant"):
    table.button("Table settings").click()
    table.dialog.get_by_role("radio", name=name).check()
    table.page.keyboard.press("Escape")
