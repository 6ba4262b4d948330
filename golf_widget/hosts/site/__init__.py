"""Golf in a browser, with no Python on the computer: Pyodide, and the wheels that it needs."""
