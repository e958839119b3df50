"""Every correction that changes play, with the rules number that brought it.

A replay carries its scenes and tunables but not the code, so a run with an older `tree.rules` keeps the old
behaviour.
"""
