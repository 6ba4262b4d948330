"""One cursor over the trees of some hands, with their move list and their scores, for any feature to stand on."""
