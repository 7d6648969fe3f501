"""Compile the message catalogues and the bundled data, and the engine where there is a C compiler."""

import gc
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from ruamel.yaml import YAML
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/gunbai")
COMPILED_MARK = "# gunbai: compiled"
ENGINE = "gunbai.engine"
CORES = os.cpu_count() or 1
UNOPTIMISED = "-O0" in os.environ.get("CFLAGS", "")
# In a cross build, the command that runs the other system's Python. See scripts/windows_zip.py.
TARGET_PYTHON = shlex.split(os.environ.get("GUNBAI_TARGET_PYTHON", ""))

# A new compiler's new warning must not cost anyone the compiled engine.
# A fused multiply-add would round the tactics' estimates differently from the interpreter.
UNIX_FLAGS = ["-fno-semantic-interposition", "-g0", "-w", "-ffp-contract=off"]
# Even when silenced, GCC's check of indentation takes minutes on a file of this length.
UNIX_FLAGS += ["-Wno-misleading-indentation"]
# Hidden symbols spare each use of a constant or a class one load.
GCC_FLAGS = ["-fvisibility=hidden", "-fno-plt"]
GCC_FLAGS += ["-ftrack-macro-expansion=0", "-pipe"]  # a quicker build
# GCC builds the engine twice, and inlines what the first build was seen to run most: half again as fast.
# Inlining is nearly all that mypyc's code gains from, so -O1 with a few passes matches -O2 in half the time.
SHARED_FLAGS = [*GCC_FLAGS, "-O1", "-finline-small-functions", "-fno-profile-values", "-fstrict-aliasing"]
COUNTING_FLAGS = [
    *SHARED_FLAGS,
    "-fprofile-generate",
    # This build runs for seconds, so it skips the dearest passes. Only those that come after the counters are
    # placed can go: without an earlier one, the profile would not fit the second build.
    "-fdisable-ipa-inline",
    "-fno-tree-dominator-opts",
    "-fno-tree-loop-optimize",
    "-fdisable-rtl-cse1",
    "-fno-forward-propagate",
    "-fno-dse",
    "-fdisable-rtl-combine",
    "-fdisable-rtl-postreload",
]
GUIDED_FLAGS = [
    *SHARED_FLAGS,
    "-fprofile-use",
    "--param=hot-bb-count-ws-permille=999",  # the tactics' time is spread thin
    f"-flto={CORES}",  # to share one file's work among the cores
    "--param=lto-partitions=12",  # the default of 128 is slower to build
    "-falign-functions",
    "-falign-loops",
    "-fcaller-saves",
    "-fcrossjumping",
    "-fcse-follow-jumps",
    "-fexpensive-optimizations",
    "-fgcse",
    "-fgcse-after-reload",
    "-fipa-bit-cp",
    "-fipa-cp",
    "-fipa-cp-clone",
    "-fipa-ra",
    "-fira-hoist-pressure",
    "-fira-loop-pressure",
    "-flra-remat",
    "-fno-math-errno",
    "-foptimize-sibling-calls",
    "-fpeephole2",
    "-free",
    "-freorder-blocks-algorithm=stc",
    "-freorder-blocks-and-partition",
    "-freorder-functions",
    "-frerun-cse-after-loop",
    "-ftracer",
    "-ftree-pre",
    "-ftree-tail-merge",
    # mypyc's error handling makes every function look large.
    "--param=max-inline-insns-auto=1200",
    "--param=inline-unit-growth=60",  # with more, the tactics outgrow the processor's caches
    "--param=large-function-growth=2000",
]
# Half of mypyc's C imports modules, or lets the interpreter call functions and reach attributes.
# No fight spends time there.
SELDOM_RUN = re.compile(
    r"""^(
        (?: \w[\w *]* \b (?: \w+__top_level__ | CPy(?:Py|Init|InitOnly|Exec)_\w+ ) \(.*\) \s*
          | (?: PyObject\ \* | int ) \n .* \*closure\) \n
          | static\ (?: struct\ PyModuleDef\ \w+ | PyMethodDef\ \w+module_methods\[\] ) \ =\ )
        \{\n (?:.*\n)*? \};?\n
    )""",
    re.MULTILINE | re.VERBOSE,
)
# The parts of a class that one half defines and the other names, and that mypyc's headers do not declare.
CLASS_PARTS = re.compile(
    r"(?m)^static (PyTypeObject \*\w+_template\b|bool\n\w+_setup\(.*\)|(?:PyObject \*|int)\n.*\*closure\))"
)
# Whatever gains a reference has one already. Told so, GCC sees that dropping it again frees nothing.
ALREADY_REFERENCED = """
#include <Python.h>
#undef Py_INCREF
#define Py_INCREF(op) ({ \\
    PyObject *referenced = (PyObject *)(op); \\
    if (Py_REFCNT(referenced) < 1) __builtin_unreachable(); \\
    (Py_INCREF)(referenced); })
"""
# Each example gets about as long, or the dearest tactics would crowd the common rules out of the profile.
# Fights are counted and not timed, so that the profile does not depend on how busy the machine is.
TRAINING_FIGHTS = {
    "bench-melee": 150_000,  # longer, since every fight runs its rules
    "minotaur": 3000,
    "dragon": 1500,
    "goblin-camp": 1000,
    "dark-altar": 600,
    "old-mine": 200,
    "wolves": 40_000,
    "worm-ambush": 6000,
    "rogue-wizard": 4000,
    "misty-pass": 1500,
}
TRAINING = f"""
import gunbai

for example, fights in {TRAINING_FIGHTS}.items():
    gunbai.simulate(gunbai.load(example), fights, seed=1)
"""


def compile_catalogues() -> None:
    for source in PACKAGE.glob("locale/**/*.po"):
        with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, read_po(po))


def compile_bundled_data() -> None:
    """Reading it as YAML would be an eighth of a command's start."""
    for source in [*PACKAGE.glob("*/data/**/*.yaml"), *PACKAGE.glob("examples/**/*.yaml")]:
        source.with_suffix(".yaml.json").write_text(json.dumps(YAML(typ="safe").load(source)))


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
    gc.freeze()  # or Python spends seconds on freeing mypy's trees as it exits
    for extension in extensions:
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return extensions


def split_off_seldom_run(source: Path) -> Path:
    """Move that half of the engine's C to a file of its own."""
    code = source.read_text(encoding="utf-8")
    pieces = SELDOM_RUN.split(CLASS_PARTS.sub(r"\1", code))
    often_run, seldom_run = "".join(pieces[::2]), pieces[1::2]
    # The source includes mypyc's whole runtime, whose optional parts have a header each.
    headers = [f"#include <{part}.h>\n" for part in re.findall(r"(?m)^#include <(\w+_extra_ops)\.c>", code)]
    headers += re.findall(r'(?m)^#include "__native.*\n', code)
    declarations = [f"extern {part};\n" for part in CLASS_PARTS.findall(code)]
    source.write_text(ALREADY_REFERENCED + often_run, encoding="utf-8")
    other = source.with_stem("seldom_run")
    other.write_text("".join([*headers, *declarations, *seldom_run]), encoding="utf-8")
    return other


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
        engine, *shims = self.extensions
        often_run = Path(engine.sources.pop())
        seldom_run = split_off_seldom_run(often_run)
        self.force = self.compiler.force = True

        def compile_part(source: Path, flags: list[str]) -> list[str]:
            return self.compiler.compile(
                [str(source)],
                output_dir=self.build_temp,
                include_dirs=engine.include_dirs,
                extra_postargs=[*engine.extra_compile_args, *flags],
            )

        def link(objects: list[str], flags: list[str]) -> None:
            engine.extra_objects, engine.extra_link_args = objects, [*engine.extra_compile_args, *flags]
            self.build_extension(engine)

        with ThreadPoolExecutor(CORES) as pool:
            counting = pool.submit(compile_part, often_run, COUNTING_FLAGS)
            unoptimised = pool.submit(compile_part, seldom_run, [*GCC_FLAGS, "-O0"])
            list(pool.map(self.build_extension, shims))
        link(counting.result() + unoptimised.result(), COUNTING_FLAGS)
        guidance = GUIDED_FLAGS if self._train() else []
        link(compile_part(often_run, guidance) + unoptimised.result(), guidance)

    def _train(self) -> bool:
        # -B keeps bytecode out of the wheel.
        command = [*(TARGET_PYTHON or [sys.executable]), "-B", "-c", TRAINING]
        training = subprocess.run(command, cwd=self.build_lib, check=bool(TARGET_PYTHON))
        if training.returncode != 0:  # as when building for another kind of machine
            self.warn("the engine could not be run here, so it is built without a profile")
        return training.returncode == 0

    def _compiles_with_gcc(self) -> bool:
        command = getattr(self.compiler, "compiler_so", None)
        if not command or not shutil.which(command[0]):
            return False
        version = subprocess.run([command[0], "--version"], capture_output=True, check=False).stdout
        return b"Free Software Foundation" in version


compile_catalogues()
compile_bundled_data()
# An editable install stays interpreted and every build starts in an empty folder,
# so that a stale extension never shadows edited source.
with tempfile.TemporaryDirectory() as build_base:
    builds_wheel = "bdist_wheel" in sys.argv
    setup(
        ext_modules=engine_extensions(build_base) if builds_wheel else [],
        cmdclass={"build_ext": BuildEngine},
        options={"build": {"build_base": build_base, "parallel": CORES}},
    )
