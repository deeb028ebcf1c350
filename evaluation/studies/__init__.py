"""The studies behind the scorecard. Each module lists its own in `STUDIES`."""
