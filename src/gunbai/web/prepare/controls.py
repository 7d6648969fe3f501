"""The inputs for single values. Each reports what is typed as a file would hold it, or None for nothing."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from typing import Any

from gunbai.files.yaml_writer import as_yaml
from gunbai.locale import current_language
from gunbai.schema.fields import FLAGS, whole_number
from gunbai.schema.words import Vocabulary
from gunbai.web.panel import Content, Tag, tag, toggle
from gunbai.web.prepare.shapes import Forms, Number, Text

Setter = Callable[[Any], None]
MOST_TYPED = 100_000  # characters: well within what the socket carries at once


def text_of(value: Any, bilingual: bool = False) -> str:
    if bilingual and isinstance(value, list) and value:
        return text_of(value[0 if current_language() == "ja" else -1])
    if isinstance(value, list | dict):
        return as_yaml(value).strip()
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def text_box(shape: Text | Number, value: Any, usual: str, set: Setter, **attributes: Any) -> Tag:
    """A number is typed as text, so that full-width digits and mistakes both arrive as they are."""

    def typed(text: str) -> None:
        if isinstance(shape, Number):
            with suppress(ValueError):
                return set(whole_number(text))
        return set(text if text.strip() else None)

    if isinstance(shape, Number) and shape.within:
        attributes["inputmode"] = "numeric" if shape.within.lowest >= 0 else None  # that keypad has no minus
        attributes["title"] = f"{shape.within.lowest} – {shape.within.highest}"
    return tag(
        "textarea.field" if isinstance(shape, Text) and shape.long else "input.field",
        value=text_of(value, isinstance(shape, Text) and shape.bilingual),
        placeholder=usual,
        autocomplete="off",
        maxlength=MOST_TYPED,
        on_input=typed,
        **attributes,
    )


def select(options: dict[str, str], chosen: str, set: Callable[[str], None], **attributes: Any) -> Tag:
    """A word that is not known stays among the options until another is chosen."""
    shown = options | {chosen: options.get(chosen, chosen)}
    listed = [tag("option", label, value=value) for value, label in shown.items()]
    return tag("select.field" + ".unset" * (not chosen), listed, value=chosen, on_input=set, **attributes)


def word_select(
    forms: Forms, words: Vocabulary[Any], value: Any, usual: str, set: Setter, **attributes: Any
) -> Tag:
    meaning = None if value is None else words.get(value)
    chosen = text_of(value) if meaning is None else words.name(meaning)
    options = {"": usual} | {words.name(one): label for one, label in forms.labels(words).items()}
    return select(options, chosen, lambda word: set(word or None), **attributes)


def checkbox(label: str, checked: bool, set: Callable[[bool], None]) -> Tag:
    return tag("label.check", tag("input", type="checkbox", checked=checked, on_change=set), label)


def flag_box(label: str, value: Any, usual: Any, set: Setter) -> Tag:
    as_usual = bool(FLAGS.get(usual))
    checked = as_usual if value is None else bool(FLAGS.get(value))
    return checkbox(label, checked, lambda now: set(None if now == as_usual else now))


def word_chips(
    forms: Forms, words: Vocabulary[Any], chosen: list[Any], flip: Callable[[Any], None]
) -> Content:
    """`flip` is given the word as it is written, or as it should be."""
    written = {words.get(word): word for word in chosen}
    known = [
        (label, one in written, written.get(one, words.name(one)))
        for one, label in forms.labels(words).items()
    ]
    unknown = [(text_of(word), True, word) for word in chosen if words.get(word) is None]
    return [toggle(label, on, lambda word=word: flip(word), "pill") for label, on, word in known + unknown]


def said(forms: Forms, words: Vocabulary[Any] | None, text: Any) -> Any:
    """A text that is the English key of a known word, in the page's language. The box takes either."""
    meaning = None if words is None else words.get(text)
    if words is None or meaning is None or text != words.spellings[meaning][0]:
        return text
    label = forms.labels(words)[meaning]
    return label if words.get(label) == meaning else words.name(meaning)


def meaning_of(words: Vocabulary[Any], usual: Any) -> Any:
    """A default is the meaning itself, and a bundled monster's value is a word."""
    return usual if isinstance(usual, Enum | int | str) and usual in words.spellings else words.get(usual)


def suggestions(id: str, words: Iterable[str]) -> Tag:
    return tag("datalist", [tag("option", value=word) for word in dict.fromkeys(words)], id=id)
