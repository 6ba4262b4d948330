"""Makes sure that the browser tests have a Chromium: one found, or Debian's package, or Playwright's own."""

import os
import platform
import shutil
import subprocess
import sys

from playwright.sync_api import Error

from golf_widget.bench.lab import chromium


def why_chromium_fails() -> str | None:
    try:
        with chromium():
            return None
    except Error as error:
        return error.message


def installs() -> list[list[list[str]]]:
    """The ways to install it here, best first, each a list of commands."""
    playwright = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return [[playwright]]
    debian = [["apt-get", "update", "-qq"], ["apt-get", "install", "-qq", "-y", "--no-install-recommends", "chromium"]]
    own = [[*playwright, "--with-deps"]]
    # Ubuntu's package is only a pointer to a snap, which does not run in a container.
    return [own] if platform.freedesktop_os_release().get("ID") == "ubuntu" else [debian, own]


def main() -> str | None:
    failure = why_chromium_fails()
    for commands in installs() if failure else []:
        for command in commands:
            print(" ".join(command), flush=True)
            subprocess.call(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        if not (failure := why_chromium_fails()):
            break
    return failure and f"The browser tests need Chromium, and it does not start:\n{failure}"


if __name__ == "__main__":
    sys.exit(main())
