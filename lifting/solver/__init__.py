"""Fit the network's estimates to the image, in one level world."""
