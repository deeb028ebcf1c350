"""From a file to a table, as people and spreadsheets save them."""
