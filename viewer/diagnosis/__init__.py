"""Signatures and code tables: what a message means."""
