# /// script
# requires-python = "==3.11.*"  # as in windows/python.lock, since mypyc's C and the bytecode are made for it
# dependencies = ["pefile==2024.8.26", "py-rattler==0.30.0"]
# ///
"""Build the portable zip for Windows, on Linux. With CFLAGS=-O0 it is quick to build, and slow to run."""

import argparse
import asyncio
import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import nullcontext
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pefile
from rattler import Client
from rattler.package_streaming import download_and_extract
from windows.bytecode import pack_modules, replace_source_with_bytecode
from windows.wine import GCC, WINDRES, fresh_windows

CHECKOUT = Path(__file__).resolve().parent.parent
PARTS = CHECKOUT / "scripts/windows"
SITE_PACKAGES = "Lib/site-packages"
UNUSED_PYTHON = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "ensurepip", "venv", "distutils", "lib2to3", "pydoc_data"),
    *("idlelib", "*tkinter*", "turtle*", "*msi*", "*_test*", "xxlimited*", "winsound*", "*.ico"),
)
# What Windows 10 itself provides. Wine has more, so a test there would not miss a DLL that was left out.
SYSTEM_DLLS = (
    *(
        "api-ms-win-",
        "advapi32.",
        "bcrypt.",
        "bcryptprimitives.",
        "crypt32.",
        "iphlpapi.",
        "kernel32.",
        "msvcrt.",
    ),
    *("ntdll.", "ole32.", "oleaut32.", "rpcrt4.", "shlwapi.", "user32.", "version.", "ws2_32."),
)
# MinGW links these into the engine and the launcher. Debian keeps their terms here.
COMPILER_LICENCES = {
    "mingw-w64": Path("/usr/share/doc/mingw-w64-common/copyright"),
    "libgcc": Path("/usr/share/doc/gcc-mingw-w64-base/copyright"),
}


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, check=True, cwd=CHECKOUT, env=env)


def fetch_python(folder: Path) -> None:
    """Each of conda-forge's packages, in a folder of its name."""
    for line in (PARTS / "python.lock").read_text("utf-8").splitlines():
        url, _, sha256 = line.partition("#")
        if url:
            name = Path(url).name.rsplit("-", 2)[0]
            asyncio.run(download_and_extract(Client(), url, folder / name, bytes.fromhex(sha256)))


def lay_out_python(packages: Path, python: Path) -> None:
    """Like python.org's embeddable one."""
    source, library = packages / "python", python / "Lib"
    shutil.copytree(source / "DLLs", python, ignore=UNUSED_PYTHON)
    for name in ("python.exe", "python3.dll", "python311.dll"):
        shutil.copy(source / name, python)
    shutil.copytree(source / "Lib", library, ignore=UNUSED_PYTHON)
    replace_source_with_bytecode(library)


def install_dependencies(site: Path, requirements: Path) -> None:
    locked = ["uv", "export", "--quiet", "--locked", "--no-dev", "--no-emit-project"]
    requirements.write_bytes(subprocess.check_output(locked, cwd=CHECKOUT))
    run(
        *(
            "uv",
            "pip",
            "install",
            "--quiet",
            "--python",
            sys.executable,
            "--link-mode=copy",
            "--only-binary=:all:",
        ),
        *("--python-platform=x86_64-pc-windows-msvc", "--target", site, "--requirements", requirements),
    )
    shutil.rmtree(site / "bin")


def add_needed_dlls(python: Path, packages: Path) -> None:
    at_hand = {path.name.lower(): path for path in packages.glob("*/Library/bin/*.dll")}
    unread = [path for path in python.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    present = {path.name.lower() for path in unread}
    for binary in unread:
        for name in sorted(imported_dlls(binary) - present):
            if name in at_hand:
                unread.append(Path(shutil.copy(at_hand[name], python)))
                present.add(name)
            elif not name.startswith(SYSTEM_DLLS):
                sys.exit(
                    f"{binary.name} needs {name}. Add it to python.lock, or to SYSTEM_DLLS if Windows has it."
                )


def imported_dlls(binary: Path) -> set[str]:
    with pefile.PE(binary, fast_load=True) as image:
        image.parse_data_directories(
            [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
        )
        return {entry.dll.decode().lower() for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", [])}


def build_wheel(python: Path, headers: Path, scratch: Path) -> Path:
    """`setup.py` builds as it does for Linux, but with MinGW, and gathers its profile under Wine."""
    flags = os.environ.get("CFLAGS", "")
    settings = scratch / "cross.cfg"
    settings.write_text(f"[build_ext]\ninclude_dirs={headers}\nlibrary_dirs={python}\nlibraries=python311\n")
    cross = {
        "CC": GCC,
        # MinGW's own sqrt rounds twice, so it could differ from the interpreter's in the last bit.
        "CFLAGS": f"-DMS_WIN64 -DNDEBUG -fwrapv -fno-math-errno -Dsqrt=__builtin_sqrt {flags}",
        "LDSHARED": f"{GCC} -shared -s -static-libgcc",
        "DIST_EXTRA_CONFIG": str(settings),
        "SETUPTOOLS_EXT_SUFFIX": ".cp311-win_amd64.pyd",
        "GUNBAI_TARGET_PYTHON": shlex.join(["wine", str(python / "python.exe")]),
    }
    with nullcontext(os.environ) if "-O0" in flags else fresh_windows() as environment:
        build = ("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", scratch)
        run(*build, env={**environment, **cross})
    return next(scratch.glob("*.whl"))


def build_launcher(folder: Path, version: str, scratch: Path) -> None:
    numbers = ",".join(part for part in version.split(".") if part.isdecimal())
    resources = scratch / "resources.o"
    run(WINDRES, f"-DVERSION_NUMBERS={numbers}", "-I", PARTS, PARTS / "launcher.rc", resources)
    flags = ("-Os", "-s", "-municode", "-Wall", "-Werror")
    run(GCC, *flags, "-o", folder / "gunbai.exe", PARTS / "launcher.c", resources, "-lshlwapi")


def gather_licences(folder: Path, packages: Path, site: Path) -> None:
    """A folder for each part, and a list of them all."""
    index = []

    def add(name: str, source: str, terms: str, texts: list[Path]) -> None:
        if not texts and terms != "blessing":  # SQLite's, which is the public domain
            sys.exit(f"{name} comes with no licence.")
        index.append(f"{name}\n    {terms}\n    {source}\n")
        for number, text in enumerate(texts, 1):
            (folder / name).mkdir(parents=True, exist_ok=True)
            shutil.copy(text, folder / name / f"{number}-{text.stem}.txt")

    def is_text(path: Path) -> bool:
        return path.is_file() and path.suffix.lower() not in (".rtf", ".docx")

    for package in packages.iterdir():
        about = json.loads((package / "info/index.json").read_bytes())
        texts = sorted(filter(is_text, package.glob("info/licenses/**/*")))
        source = f"https://anaconda.org/conda-forge/{package.name}"
        add(f"{package.name}-{about['version']}", source, about["license"], texts)
    for wheel in distributions(path=[str(site)]):
        files = (file for file in wheel.files if file.parts[0].endswith(".dist-info"))
        texts = sorted(site / file for file in files if "licen" in file.as_posix().lower())
        source = "This program" if wheel.name == "gunbai" else f"https://pypi.org/project/{wheel.name}/"
        add(
            f"{wheel.name}-{wheel.version}",
            source,
            wheel.metadata["License-Expression"] or "See its folder",
            texts,
        )
    for name, text in COMPILER_LICENCES.items():
        add(name, "https://www.mingw-w64.org/", "See its folder", [text])
    write_for_notepad(folder / "INDEX.txt", "\n".join(sorted(index, key=str.lower)))


def write_for_notepad(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")


def build(destination: Path, scratch: Path) -> Path:
    packages, top = scratch / "packages", scratch / "top"
    python = top / "python"
    site = python / SITE_PACKAGES
    fetch_python(packages)
    lay_out_python(packages, python)
    install_dependencies(site, scratch / "requirements.txt")
    add_needed_dlls(python, packages)

    wheel = build_wheel(python, packages / "python/include", scratch)
    version = wheel.name.split("-")[1]
    with ZipFile(wheel) as built:
        built.extractall(site)
    if not any(site.glob("gunbai/*.pyd")):
        sys.exit("The engine could not be compiled.")
    add_needed_dlls(python, packages)
    pack_modules(python / "Lib")
    # With this file Python heeds no other Python's variables, registry keys or packages.
    (python / "python311._pth").write_text(f"Lib\n.\n{SITE_PACKAGES}\nimport site\n")

    build_launcher(top, version, scratch)
    gather_licences(top / "licenses", packages, site)
    write_for_notepad(top / "README.txt", (PARTS / "README.txt").read_text("utf-8"))
    # With the version in its name, a new folder is never extracted over an old one.
    top = top.rename(scratch / f"gunbai-{version}")
    return Path(shutil.make_archive(str(destination / f"{top.name}-windows"), "zip", scratch, top.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the zip")
    destination = parser.parse_args().folder.resolve()
    if not all(map(shutil.which, (GCC, WINDRES, "wine"))):
        sys.exit(
            "This needs MinGW and Wine. On Debian: apt-get install gcc-mingw-w64-x86-64-win32 wine wine64"
        )
    destination.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        archive = build(destination, Path(scratch))
    print(f"{archive} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
