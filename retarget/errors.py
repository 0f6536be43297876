"""The error that is shown to users."""


class MocapError(Exception):
    """A problem with the user's files, settings or machine, told in one plain sentence."""
