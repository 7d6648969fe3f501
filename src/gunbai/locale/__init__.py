"""Japanese and English. Messages are written in English; each package has its own Japanese catalogue."""

import gettext
import locale
import os
from collections.abc import Callable, Iterable, Iterator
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
    token = _language.set(_checked(code))
    try:
        yield
    finally:
        _language.reset(token)


def set_language(code: str) -> None:
    """Speak `code` from now on, in this thread or task."""
    _language.set(_checked(code))


def system_language() -> str:
    """Japanese if the environment asks for it, or else, as on Windows, if the user's locale does."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if name.lower().startswith("ja") else "en"


def _checked(code: str) -> str:
    if code not in LANGUAGES:
        raise ValueError(f"language must be one of {LANGUAGES}, not {code!r}")
    return code


def translator(package: str) -> Callable[[str], str]:
    """A package's `_`, which looks a message up in the language that is current when it is called."""

    def translate(message: str) -> str:
        code = _language.get()
        return message if code == "en" else _catalogue(package, code).gettext(message)

    return translate


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is defined; `_` translates it where it is shown."""
    return message


def listed(things: Iterable[str]) -> str:
    return ("、" if _language.get() == "ja" else ", ").join(things)


@cache
def _catalogue(package: str, code: str) -> gettext.NullTranslations:
    return gettext.translation(package, Path(__file__).parent, [code])
