"""Compiling is most of Python's start in a browser, so a first visit leaves its bytecode for the later ones."""

import os
import py_compile
import sys


def compile_one_more() -> bool:
    """Write the bytecode of a module that Pyodide loaded before it would write any. Says whether there was one."""
    for module in list(sys.modules.values()):
        spec = vars(module).get("__spec__") if isinstance(module, type(sys)) else None
        if spec and spec.cached and os.path.exists(spec.origin) and not os.path.exists(spec.cached):
            py_compile.compile(spec.origin, spec.cached, doraise=True)
            return True
    return False
