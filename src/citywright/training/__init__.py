"""Learning the bots' weights by self-play. Only ``learner`` needs PyTorch."""
