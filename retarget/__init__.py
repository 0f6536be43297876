"""Skeletons, motion, clean-up and file formats. Metres, seconds, +Y up, facing +Z."""
