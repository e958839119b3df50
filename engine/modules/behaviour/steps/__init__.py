"""One language of steps, for cut scenes, timelines and attacks."""
