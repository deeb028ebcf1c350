"""Questions about mechanisms: processes with joint outputs, which an action deletes or replaces."""
