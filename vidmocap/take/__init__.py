"""A take: its types, its file, and each way to change one."""
