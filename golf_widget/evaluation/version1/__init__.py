"""The networks of weights files up to version 2, which predict mean scores alone. They play, and are not trained."""
