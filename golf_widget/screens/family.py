"""A family's rules, saved under a name."""

from ..game import GAMES, Rules
from .actions import Action, FieldError, for_field
from .store import GuardedStore

MOST_SAVED, LONGEST_NAME = 12, 30


class NameRules(Action):
    """Save rules, in their text form, under a name; or with none forget that name. A taken name needs `replace`."""

    name: str
    rules: str | None
    replace: bool = False


class FamilyRules:
    """Saved rules are kept in the store. With no store, they last as long as the table."""

    def __init__(self, store: GuardedStore) -> None:
        self._store = store
        self.saved: dict[str, Rules] = {}
        self._read()

    def act(self, action: NameRules) -> str:
        name = " ".join(action.name.split())
        with for_field("rules name"):
            rules = None if action.rules is None else Rules.from_text(action.rules)
        self._read()  # Another table may have saved some.
        if name not in self.saved:
            name = next((each for each in self.saved if each.casefold() == name.casefold()), name)
        if rules is not None and (fault := self._fault(name)):
            raise FieldError(fault, "rules name")
        if rules is not None and self.saved.get(name, rules) != rules and not action.replace:
            raise FieldError(f"Other rules are saved as {name}. Replace them, or type another name?", "rules taken")
        if self._store.chosen:
            self._store.chosen.save_rules(name, rules)
        if rules is None:
            self.saved.pop(name, None)
            return f"Forgot {name}."
        self.saved[name] = rules
        return f"Saved as {name}." if self._store.chosen else f"Kept as {name} until this table is closed."

    def _read(self) -> None:
        with self._store.trying():
            if self._store.chosen:
                self.saved = self._store.chosen.saved_rules()

    def _fault(self, name: str) -> str | None:
        if not 0 < len(name) <= LONGEST_NAME:
            return f"Type a name of up to {LONGEST_NAME} letters for these rules."
        if name.lower() in map(str.lower, GAMES):
            return f"{name} is a named game. Give your rules another name."
        full = name not in self.saved and len(self.saved) >= MOST_SAVED
        return f"There is room for {MOST_SAVED} sets of rules. Forget one first." if full else None
