"""As much of Pillow as playing needs, in numpy. A test compares the two."""
