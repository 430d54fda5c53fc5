"""The real bot beside two baselines, on the loopback stand-in. Run `python -m benchmarks`."""
