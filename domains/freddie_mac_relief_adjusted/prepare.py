"""The tables of `freddie_mac`. As a domain apart, the two outcomes never meet in a drift check."""

from domains.freddie_mac.prepare import HOW_TO_OBTAIN
from domains.freddie_mac.prepare import year_recipes as recipes

__all__ = ["HOW_TO_OBTAIN", "recipes"]
