"""The desktop app: windows, panels, undo and workers. The algorithms live in `vidmocap`."""
