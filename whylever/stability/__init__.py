"""Whether the conclusions survive a redraw of the rows."""
