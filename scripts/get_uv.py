"""Installs the locked version of uv into .tools/. Runs on any Python 3, with or without pip and venv."""

import hashlib
import re
import subprocess
import sys
import urllib.request
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"


def locked(package: str, pattern: str) -> "re.Match[str]":
    """Search the package's entry in uv.lock for a pattern, as older Pythons cannot read TOML."""
    entry = (ROOT / "uv.lock").read_text("utf-8").partition(f'[[package]]\nname = "{package}"\n')[2]
    found = re.search(pattern, entry.partition("[[package]]")[0])
    if not found:
        sys.exit(f"uv.lock has no usable entry for {package}")
    return found


def pip() -> "list[str]":
    """Use this Python's pip, which knows the user's mirrors, or else pip's locked wheel, which runs as it is."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    url, digest = locked("pip", r'url = "([^"]+\.whl)", hash = "sha256:(\w+)"').groups()
    try:
        with urllib.request.urlopen(url, timeout=120) as response:
            content = response.read()
    except OSError as error:
        sys.exit(f"This Python has no pip, and {url} could not be fetched: {error}")
    if hashlib.sha256(content).hexdigest() != digest:
        sys.exit(f"{url} does not match its hash in uv.lock")
    wheel = TOOLS / "pip.whl"
    wheel.write_bytes(content)
    return [sys.executable, str(wheel / "pip")]


def main() -> int:
    TOOLS.mkdir(exist_ok=True)
    version = locked("uv", r'version = "([^"]+)"')[1]
    options = ["--quiet", "--upgrade", "--no-user", "--disable-pip-version-check", "--only-binary=:all:"]
    return subprocess.call([*pip(), "install", *options, f"--target={TOOLS}", f"uv=={version}"])


if __name__ == "__main__":
    sys.exit(main())
