"""What changed between the vintages of one domain."""
