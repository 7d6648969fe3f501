"""One line of the benchmark's output."""

from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement, and if it has a target, whether it is met."""

    name: str
    value: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"{'met' if self.met else 'MISSED'}: {self.target}" if self.target else ""
        return f"  {self.name:36} {self.value:52} {verdict}".rstrip()
