"""How fairly an action or a policy falls on the sensitive groups."""
