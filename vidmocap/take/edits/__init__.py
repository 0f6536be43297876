"""The user's fixes to one person in a take. They are kept apart from what was captured."""
