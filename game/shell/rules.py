"""The rules numbers from which the shell's corrections to play apply."""

MULTIPLIERS_WORK_ANYWHERE = 3
"""Before it, a Multiplier did nothing outside the game that first had one."""
