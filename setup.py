"""Compile the message catalogues, and the engine where there is a C compiler."""

import os
import re
import shlex
import shutil
import subprocess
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
ENGINE = "gunbai.engine"
UNOPTIMISED = "-O0" in os.environ.get("CFLAGS", "")
# In a cross build, the command that runs the other system's Python. See scripts/windows_zip.py.
TARGET_PYTHON = shlex.split(os.environ.get("GUNBAI_TARGET_PYTHON", ""))

# A new compiler's new warning must not cost anyone the compiled engine.
# A fused multiply-add would round the tactics' estimates differently from the interpreter.
UNIX_FLAGS = ["-fno-semantic-interposition", "-g0", "-w", "-ffp-contract=off"]
# Even when silenced, GCC's check of indentation takes minutes on a file of this length.
UNIX_FLAGS += ["-Wno-misleading-indentation"]
# GCC builds the engine twice, and inlines what the first build was seen to run most: half again as fast.
# Inlining is nearly all that mypyc's code gains from, so -O1 with a few passes matches -O2 in half the time.
# Hidden symbols spare each use of a constant or a class one load.
SHARED_FLAGS = ["-O1", "-finline-small-functions", "-fno-profile-values", "-fvisibility=hidden", "-fno-plt"]
SHARED_FLAGS += ["-ftrack-macro-expansion=0", "-pipe"]  # a quicker build
COUNTING_FLAGS = [*SHARED_FLAGS, "-fprofile-generate"]
GUIDED_FLAGS = [
    *SHARED_FLAGS,
    "-fprofile-use",
    "-fcaller-saves",
    "-fexpensive-optimizations",
    "-fgcse",
    "-fipa-ra",
    "-fpeephole2",
    "-freorder-blocks-algorithm=stc",
    "-freorder-blocks-and-partition",
    "-freorder-functions",
    # mypyc's error handling makes every function look large.
    "--param=max-inline-insns-auto=1200",
    "--param=inline-unit-growth=200",
    "--param=large-function-growth=2000",
]
# Half of mypyc's C imports modules or unpacks arguments for the interpreter.
# No fight runs it, so it is neither counted nor optimised.
SELDOM_RUN = re.compile(r"(?m)^(?=\w[\w *]*\b(\w+__top_level__|CPy(Py|Init|Exec)_\w+)\(.*\)\s*\{$)")
# If one function keeps a frame pointer, GCC denies that register to all the rest.
LEFT_ALONE = '__attribute__((optimize("O0,omit-frame-pointer"), no_profile_instrument_function)) '
# Each example gets about two seconds, or the dearest tactics would crowd the common rules out of the profile.
TRAINING = """
from time import process_time

import gunbai
from gunbai.files.examples import bundled_examples

for encounter in map(gunbai.load, bundled_examples()):
    began = process_time()
    gunbai.simulate(encounter, fights=300, seed=1)
    gunbai.simulate(encounter, fights=1 + int(600 / (process_time() - began + 0.001)), seed=1)
"""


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
        group_name=ENGINE,
        target_dir=build_folder,
        opt_level="0" if UNOPTIMISED else "2",  # mypyc's flag would win
    )
    for extension in extensions:
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return extensions


class BuildEngine(build_ext):
    """With no working compiler the same code runs interpreted. Half an engine would not import."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"gunbai will run interpreted, since its engine could not be compiled: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []

    def build_extensions(self) -> None:
        if UNOPTIMISED or not self._compiles_with_gcc():
            super().build_extensions()
            return
        engine = next(extension for extension in self.extensions if extension.name.startswith(ENGINE))
        for source in map(Path, engine.sources):
            source.write_text(
                SELDOM_RUN.sub(LEFT_ALONE, source.read_text(encoding="utf-8")), encoding="utf-8"
            )
        usual_flags = engine.extra_compile_args
        engine.extra_compile_args = engine.extra_link_args = [*usual_flags, *COUNTING_FLAGS]
        super().build_extensions()
        # -B keeps bytecode out of the wheel.
        train = [*(TARGET_PYTHON or [sys.executable]), "-B", "-c", TRAINING]
        training = subprocess.run(train, cwd=self.build_lib, check=bool(TARGET_PYTHON))
        if training.returncode != 0:  # as when building for another kind of machine
            self.warn("the engine could not be run here, so it is built without a profile")
        guidance = GUIDED_FLAGS if training.returncode == 0 else []
        engine.extra_compile_args = engine.extra_link_args = [*usual_flags, *guidance]
        self.force = self.compiler.force = True
        self.build_extension(engine)

    def _compiles_with_gcc(self) -> bool:
        command = getattr(self.compiler, "compiler_so", None)
        if not command or not shutil.which(command[0]):
            return False
        version = subprocess.run([command[0], "--version"], capture_output=True, check=False).stdout
        return b"Free Software Foundation" in version


compile_catalogues()
# An editable install stays interpreted and every build starts in an empty folder,
# so that a stale extension never shadows edited source.
with tempfile.TemporaryDirectory() as build_base:
    builds_wheel = "bdist_wheel" in sys.argv
    setup(
        ext_modules=engine_extensions(build_base) if builds_wheel else [],
        cmdclass={"build_ext": BuildEngine},
        options={"build": {"build_base": build_base, "parallel": os.cpu_count()}},
    )
