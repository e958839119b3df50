class DisplayError(Exception):
    """There is nothing to draw on. The message is for the player."""
