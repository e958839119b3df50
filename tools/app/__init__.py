"""Trying a built app as a player meets it, on Linux and under Wine."""
