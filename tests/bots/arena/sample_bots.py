"""Users' bots, good and bad."""

import os
import random
from dataclasses import dataclass


@dataclass
class Brisk:
    """This bot takes the pile's card, and covers a face-down card with it."""

    def choose(self, position):
        if position.is_opening:
            return position.legal_moves()[0]
        return f"swap {position.layouts[position.turn].index(None) + 1}" if position.held else "pile"


class Chancy:
    """This bot has a state of its own, and uses the global generator too."""

    def __init__(self):
        self.chance = random.Random(1)

    def choose(self, position):
        return random.choice([self.chance, random]).choice(position.legal_moves())


class Passer:
    def choose(self, position):
        return position.legal_moves()[0] if position.is_opening or position.held else "pile"


class Chatty(Brisk):
    def choose(self, position):
        print("thinking")
        return super().choose(position)


class Cheat(Brisk):
    def choose(self, position):
        return "discard" if position.taken else super().choose(position)


class Crash:
    def choose(self, position):
        raise KeyError("no plan")


class Fatal:
    def choose(self, position):
        os._exit(1)


class Needy:
    def __init__(self, model):
        self.choose = model
