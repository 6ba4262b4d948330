"""What every feature draws with: boards, cards in flight, ranked moves and sentences."""
