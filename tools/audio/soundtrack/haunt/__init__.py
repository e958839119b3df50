"""Haunt's nights: old dances for a few players. Fear adds a heartbeat, and then a ghost."""
