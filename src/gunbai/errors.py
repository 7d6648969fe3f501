"""The error that users can mend."""


class BadInput(ValueError):
    """The message names the cause and the place, in the current language. Commands print it and exit 2."""
