"""Steps that turn captured motion into motion that an animator would keep."""
