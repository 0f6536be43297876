"""Several cameras: synchronise a further view, calibrate it, and match its people."""
