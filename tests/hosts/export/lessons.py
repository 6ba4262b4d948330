"""The lesson that the exports are tried on, and the way to read a packed view."""

import base64
import gzip
import re

import msgspec

from golf_widget.screens.export.views import ExportView

HOSTILE = "</script><script>window.hacked=1</script><img src=x onerror=window.hacked=1><!--"
NINES = f"""<!-- golf lesson 2 -->

# Nines {HOSTILE}

```golf
Ann:  9c Ks ?? / ?? ?? ??
Ben:  6d ?? ?? / 6c ?? ??
pile: 5h
```

Ann has a nine to pair. {HOSTILE}

**Mark:** Ann 1 (Lonely)

**Arrow:** stock -> Ann 4

**Move:** `stock (9h)`

**Question:** Where does it go?

- **Hint:** Look up.
- **Right:** `swap 4` It makes a pair.
- **Wrong:** `discard` Ben gets a look at it.

**Move:** `swap 4 (Qd)` The pair saved 14 points.

> **Instead:** `discard` This wastes the nine.

**Move:** `stock (2c), swap 2 (8s)` Ben keeps the two.

## Counting

**Question:** What is the chance of a king?

- **Right:** 3/43. Three are unseen.
- **Wrong:** 4/52. Some cards have been seen.

## Naming

**Question:** What does a pair score?

- **Right:** "Nothing" Just so.
- **Wrong:** "Double" No.

## Thinking

**Question:** Explain why Ben kept the two.

- **Answer:** It is worth less than nothing.
"""


def view_in(html):
    packed = re.search(r'data-view="([^"]+)"', html)[1]
    return msgspec.json.decode(gzip.decompress(base64.b64decode(packed)), type=ExportView)
