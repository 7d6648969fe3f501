"""Japanese and English. Messages are written in English; each package has its own Japanese catalogue."""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ja")

_language: ContextVar[str] = ContextVar("language", default="en")


def current_language() -> str:
    return _language.get()


@contextmanager
def language(code: str) -> Iterator[None]:
    """Speak `code`, "ja" or "en", inside the block."""
    if code not in LANGUAGES:
        raise ValueError(f"language must be one of {LANGUAGES}, not {code!r}")
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def translator(package: str) -> Callable[[str], str]:
    """A package's `_`, which looks a message up in the language that is current when it is called."""

    def translate(message: str) -> str:
        code = _language.get()
        return message if code == "en" else _catalogue(package, code).gettext(message)

    return translate


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is defined; `_` translates it where it is shown."""
    return message


@cache
def _catalogue(package: str, code: str) -> gettext.NullTranslations:
    return gettext.translation(package, Path(__file__).parent, [code])
