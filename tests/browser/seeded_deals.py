"""Runs as each test kernel starts, so that a match with no seed is dealt the same cards in every run.

The next seed is kept in a file, which outlasts a restart of the kernel, and which each test sets back.
"""


def _deal_from_the_file():
    import os
    import secrets
    from pathlib import Path

    file, at_random = Path(os.environ["IPYTHONDIR"], "next-seed"), secrets.randbits

    def randbits(bits):
        if bits != 40:  # Only a match's seed has 40 bits.
            return at_random(bits)
        seed = int(file.read_text())
        file.write_text(str(seed + 1))
        return seed

    secrets.randbits = randbits


_deal_from_the_file()
