"""Files, folders, signals and messages, as every part of the program needs them."""
