"""Invaders Arcade: synthesisers and a drum machine."""
