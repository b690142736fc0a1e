"""Failures that a user can act on. Their messages are shown as they are, with no traceback."""


class KgqaError(Exception):
    """Names what went wrong and, where there is one, the remedy."""


class UsageError(KgqaError):
    """The request itself is wrong: a bad option, or a combination of options that cannot work."""


class InputError(KgqaError):
    """A file, URL or line cannot be used. Other inputs are unaffected."""
