"""What speaks for or against an estimate: balance, controls, the graph's fit and sensitivity."""
