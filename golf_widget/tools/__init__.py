"""What makes and measures the product: training, mining and benchmarks. Only the command loads it."""
