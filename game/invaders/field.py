from engine import Rect

FIELD = Rect(144, 0, 496, 346)
"""The playing field: between the side panels and above the ground."""
