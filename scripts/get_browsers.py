"""Gets the tests a Chromium (one found, or Debian's package, or Playwright's own), and Debian's Firefox if it can."""

import os
import platform
import shutil
import subprocess
import sys

from playwright.sync_api import Error

from golf_widget.tools.bench.lab import chromium


def why_chromium_fails() -> str | None:
    try:
        with chromium():
            return None
    except Error as error:
        return error.message


def has_debians_packages() -> bool:
    """Ubuntu's browsers are only pointers to snaps, which do not run in a container."""
    return can_use_apt() and platform.freedesktop_os_release().get("ID") != "ubuntu"


def can_use_apt() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def from_debian(package: str) -> list[list[str]]:
    return [["apt-get", "update", "-qq"], ["apt-get", "install", "-qq", "-y", "--no-install-recommends", package]]


def run(commands: list[list[str]]) -> None:
    for command in commands:
        print(" ".join(command), flush=True)
        subprocess.call(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def installs() -> list[list[list[str]]]:
    """List the ways to install Chromium here, best first. Each way is a list of commands."""
    playwright = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not can_use_apt():
        return [[playwright]]
    own = [[*playwright, "--with-deps"]]
    return [from_debian("chromium"), own] if has_debians_packages() else [own]


def main() -> str | None:
    if has_debians_packages() and not shutil.which("firefox-esr"):
        run(from_debian("firefox-esr"))
    failure = why_chromium_fails()
    for commands in installs() if failure else []:
        run(commands)
        if not (failure := why_chromium_fails()):
            break
    return failure and f"The browser tests need Chromium, and it does not start:\n{failure}"


if __name__ == "__main__":
    sys.exit(main())
