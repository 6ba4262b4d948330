"""What the results that are not yet drawn from templates share."""

from ..markup import aligned, as_lines

__all__ = ["aligned", "as_lines", "without_maths"]


def without_maths(html: str) -> str:
    """A notebook would otherwise typeset whatever stands between two dollar signs in a name."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{html}</div>'
