"""The part of training that needs pixels, and the command that runs all of it."""
