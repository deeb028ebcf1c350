"""What predicts the outcome, set beside what moves it."""
