"""The place for the desktop windows, which sit above `vidmocap`."""
