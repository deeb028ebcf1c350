"""Tables too long to hold twice, or at all: typed a column at a time, and summed a part at a time."""
