"""Speed and memory, as ratios beside a peer in one run. Each module has a `run()`."""
