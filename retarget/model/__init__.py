"""The types that every format and every step shares."""
