"""Rig a bare mesh: the steps that need pictures of it, and the whole from file to file."""
