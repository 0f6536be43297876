"""Clip sets: named ranges of takes and clips, which go on one character in one export."""
