"""The error that users can mend."""


class BadInput(ValueError):
    """The message names the cause and the place, in the current language. Commands print it and exit 2."""

    @property
    def lines(self) -> list[str]:
        """One for each problem."""
        return [str(line) for line in self.args]

    def __str__(self) -> str:
        return "\n".join(self.lines)
