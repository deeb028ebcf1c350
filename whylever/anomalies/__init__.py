"""Records whose values are surprising given their causes."""
