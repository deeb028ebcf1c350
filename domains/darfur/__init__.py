"""Violence and attitudes to peace among refugees from Darfur."""
