"""Compile the message catalogues, and the engine where there is a C compiler."""

import os
import sys
import tempfile
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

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
        opt_level="0" if "-O0" in os.environ.get("CFLAGS", "") else "3",  # mypyc's flag would win
    )
    for extension in extensions:
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    return extensions


class BuildAllOrNothing(build_ext):
    """With no working compiler the same code runs interpreted. Half an engine would not import."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"gunbai will run interpreted, since its engine could not be compiled: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


compile_catalogues()
# An editable install stays interpreted and every build starts in an empty folder,
# so that a stale extension never shadows edited source.
with tempfile.TemporaryDirectory() as build_base:
    builds_wheel = "bdist_wheel" in sys.argv
    setup(
        ext_modules=engine_extensions(build_base) if builds_wheel else [],
        cmdclass={"build_ext": BuildAllOrNothing},
        options={"build": {"build_base": build_base}},
    )
