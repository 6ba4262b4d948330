"""The table alone as a page, served by Voilà."""

from __future__ import annotations

import threading
import webbrowser
from pathlib import Path
from urllib.parse import urlencode

from voila.app import Voila

from ..support.markup import render


class App(Voila):  # type: ignore[misc]  # Voilà has no annotations.
    def setup_template_dirs(self) -> None:
        """Put our page before Voilà's own, which fetches icons from the internet."""
        super().setup_template_dirs()
        self.template_paths.insert(0, str(Path(__file__).parent / "templates"))

    def launch_browser(self) -> None:
        """Open the page signed in, where Voilà would ask for the token.

        As in Jupyter, it goes by way of a private file: other users can read a command line.
        """
        address = f"{self.connection_url}?{urlencode({'token': self.identity_provider.token})}"
        page = Path(self.connection_dir, "open.html")
        page.write_text(render("cli/redirect.html.j2", address=address), encoding="utf-8")
        try:
            browser = webbrowser.get(self.browser or None)
        except webbrowser.Error as error:
            self.log.warning("No web browser found: %s.", error)
        else:
            threading.Thread(target=browser.open_new_tab, args=(page.as_uri(),), daemon=True).start()
