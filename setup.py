"""Compile the message catalogues, and the engine where there is a C compiler."""

import sys
import tempfile
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from setuptools import Extension, setup

PACKAGE = Path("src/gunbai")
COMPILED_MARK = "# gunbai: compiled"
# Hidden symbols let the C compiler inline one rule into another.
GCC_FLAGS = ["-fvisibility=hidden", "-fno-semantic-interposition", "-g0"]


def compile_catalogues() -> None:
    for source in PACKAGE.glob("locale/**/*.po"):
        with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, read_po(po))


def engine_extensions(build_folder: str) -> list[Extension]:
    from mypyc.build import mypycify

    engine = [
        path.as_posix()
        for path in sorted(PACKAGE.rglob("*.py"))
        if path.read_text(encoding="utf-8").startswith(COMPILED_MARK)
    ]
    extensions = mypycify(
        ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", *engine],
        group_name="gunbai.engine",
        target_dir=build_folder,
    )
    for extension in extensions:
        extension.optional = True  # with no compiler, the same code runs interpreted
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    return extensions


compile_catalogues()
# An editable install stays interpreted and every build starts in an empty folder,
# so that a stale extension never shadows edited source.
with tempfile.TemporaryDirectory() as build_base:
    builds_wheel = "bdist_wheel" in sys.argv
    setup(
        ext_modules=engine_extensions(build_base) if builds_wheel else [],
        options={"build": {"build_base": build_base}},
    )
