"""Fit retargeted motion to a body's shape: limbs stay out of it, and what touched still does."""
