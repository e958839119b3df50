"""Windows Python under Wine, and what is tried on it."""
