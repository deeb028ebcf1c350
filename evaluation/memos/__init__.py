"""Memos about made-up results, faithful and corrupted, for measuring the checker."""
