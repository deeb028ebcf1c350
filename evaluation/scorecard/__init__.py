"""The studies' draws as one scorecard: targets met and missed, and where another method does better."""
