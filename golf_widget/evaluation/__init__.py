"""What a position is worth: the batched simulator, the network, exact endings, play-outs and luck."""
