"""What the assets stand on: the lake, the catalogue of domains, compute and the language model."""
