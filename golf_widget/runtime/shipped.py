"""Where the files that come with the package are."""

from pathlib import Path


def shipped_notebooks() -> Path:
    """Inside the package when it comes from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
