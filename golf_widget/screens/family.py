"""A family's rules, saved under a name."""

from ..game import GAMES, Rules
from .actions import Action, FieldError, for_field
from .store import GuardedStore

MOST_SAVED, LONGEST_NAME = 12, 30


class NameRules(Action):
    """Save rules, in their text form, under a name; or with none forget that name."""

    name: str
    rules: str | None


class FamilyRules:
    """With no store, they last as long as the table."""

    def __init__(self, store: GuardedStore) -> None:
        self._store = store
        self.saved: dict[str, Rules] = {}
        with store.trying():
            self.saved = store.chosen.saved_rules() if store.chosen else {}

    def act(self, action: NameRules) -> str:
        name = " ".join(action.name.split())
        with for_field("rules name"):
            rules = None if action.rules is None else Rules.from_text(action.rules)
        if rules is None:
            self.saved.pop(name, None)
        elif fault := self._fault(name):
            raise FieldError(fault, "rules name")
        else:
            self.saved[name] = rules
        if self._store.chosen:
            self._store.chosen.save_rules(name, rules)
        return f"Forgot {name}." if rules is None else f"Saved as {name}."

    def _fault(self, name: str) -> str | None:
        if not 0 < len(name) <= LONGEST_NAME:
            return f"Type a name of up to {LONGEST_NAME} letters for these rules."
        if name.lower() in map(str.lower, GAMES):
            return f"{name} is a named game. Give your rules another name."
        full = name not in self.saved and len(self.saved) >= MOST_SAVED
        return f"There is room for {MOST_SAVED} sets of rules. Forget one first." if full else None
