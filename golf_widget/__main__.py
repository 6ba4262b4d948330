"""`python -m golf_widget` is the `golf-widget` command."""

from .cli import main

if __name__ == "__main__":
    main(prog_name="golf-widget")
