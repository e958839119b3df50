"""Barrage Arcade: an orchestra, with a piano and a drum kit."""
