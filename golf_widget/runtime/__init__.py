"""What differs between Python on a computer and Pyodide in a browser, which has no threads and no processes."""

import sys

IN_BROWSER = sys.platform == "emscripten"
