"""Keypoints in, motion out: features, the temporal network and the fit to the image."""
