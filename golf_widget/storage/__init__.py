"""Reading and writing the store, which is one SQLite file. Nothing here runs the engine or draws.

`database` runs a function in a transaction, and the other modules supply those functions, each for its own tables.
Code above this package reaches it through `golf_widget.store.Store`.
"""
