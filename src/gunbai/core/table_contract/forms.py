"""Questions that a game asks of the GM, described so that one page can draw those of any game."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("core")

LONGEST_TEXT = 100
TARGETS = "targets"  # the key of a field that picks combatants

Answers: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Number:
    """A whole number. It may be left empty, as None, only if that is its default."""

    key: str
    label: str
    least: int
    most: int
    default: int | None = 0

    def read(self, answer: Any) -> int:
        if not isinstance(answer, int | float) or not self.least <= answer <= self.most or answer % 1:
            message = _("{field}: give a whole number from {least} to {most}.")
            raise BadInput(message.format(field=self.label, least=self.least, most=self.most))
        return int(answer)


@dataclass(frozen=True)
class Text:
    key: str
    label: str
    default: str = ""

    def read(self, answer: Any) -> str:
        text = " ".join(str(answer).split())
        if len(text) > LONGEST_TEXT or not text.isprintable():
            message = _("{field}: give up to {most} ordinary characters.")
            raise BadInput(message.format(field=self.label, most=LONGEST_TEXT))
        return text or self.default


@dataclass(frozen=True)
class Switch:
    key: str
    label: str
    default: bool = False

    def read(self, answer: Any) -> bool:
        return bool(answer)


@dataclass(frozen=True)
class Select:
    """One of `options`, which map an answer to its label. The first is the default."""

    key: str
    label: str
    options: Mapping[str, str]

    @property
    def default(self) -> str:
        return next(iter(self.options))

    def read(self, answer: Any) -> str:
        return _one_of(self.options, answer, self.label)


@dataclass(frozen=True)
class SelectMany:
    """Any number of `options`, as a list in the order picked."""

    key: str
    label: str
    options: Mapping[str, str]
    default: tuple[str, ...] = ()

    def read(self, answer: Any) -> tuple[str, ...]:
        answers = answer if isinstance(answer, list | tuple) else [answer]
        return tuple(dict.fromkeys(_one_of(self.options, one, self.label) for one in answers))


def _one_of(options: Mapping[str, str], answer: Any, label: str) -> str:
    if str(answer) not in options:
        raise BadInput(_("{field}: pick from the list.").format(field=label))
    return str(answer)


Field: TypeAlias = Number | Text | Switch | Select | SelectMany


@dataclass(frozen=True)
class Form:
    """`unused` gives the keys of the fields that the other answers make pointless, which a page hides.

    One that `is_for_gm` takes its results from whoever fills it in, so no player gets it.
    """

    key: str
    title: str
    fields: tuple[Field, ...] = ()
    unused: Callable[[Answers], Collection[str]] | None = None
    is_for_gm: bool = False

    def read(self, answers: Answers) -> dict[str, Any]:
        """Every field's answer, checked. One that is missing or None takes its default.

        An answer that the others make pointless is refused, so that none is ever ignored.
        """
        if unknown := answers.keys() - {field.key for field in self.fields}:
            raise BadInput(_("“{form}” has no field “{field}”.").format(form=self.title, field=min(unknown)))
        read = {
            field.key: field.default if answers.get(field.key) is None else field.read(answers[field.key])
            for field in self.fields
        }
        used = self.in_use(read)
        for field in self.fields:
            if field.key not in used and read[field.key] != field.default:
                message = _("{field}: this does not go with the other answers.")
                raise BadInput(message.format(field=field.label))
        return read

    def in_use(self, answers: Answers) -> dict[str, Any]:
        """Those of `answers` that a page shows."""
        unused = () if self.unused is None else self.unused(answers)
        return {
            one.key: answers[one.key] for one in self.fields if one.key in answers and one.key not in unused
        }


def form_among(forms: Iterable[Form], key: str) -> Form:
    """Raises `BadInput` if the form is not among those on offer."""
    for form in forms:
        if form.key == key:
            return form
    raise BadInput(_("That cannot be done now."))
