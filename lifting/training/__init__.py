"""Everything that makes the shipped weights. Nothing here is imported to convert."""
