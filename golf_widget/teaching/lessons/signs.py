"""Writes the signs that would end a label or an option as codes, such as `\\u0029`, and reads them again."""

import re

_QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb'

_CODE = re.compile(r"\\u(00[2-6][0-9a-f]|00[ab]b|201[cde])")
_ALWAYS_CODED = re.compile(r"\\(?=u[0-9a-f]{4})|<(?=!)|`|(?<=\*)\*")


def coded(text: str, signs: str) -> str:
    """Those signs become codes, and so does whatever could start an HTML comment or another label."""
    signs += ":" if re.search("[?.] ", text) else ""
    return re.sub(f"[{re.escape(signs)}]|{_ALWAYS_CODED.pattern}", code_for, text)


def code_for(sign: re.Match[str]) -> str:
    return f"\\u{ord(sign[0]):04x}"


def decoded(text: str) -> str:
    return _CODE.sub(lambda found: chr(int(found[1], 16)), text)


def write_choice(choice: str, *, is_move: bool, is_typed: bool) -> str:
    """Returns a choice as it stands after `Right:` or `Wrong:`. One that is neither a move nor typed is an option."""
    if is_move:
        return f"`{choice}`"
    return choice if is_typed else f'"{coded(choice, _QUOTES)}"'
