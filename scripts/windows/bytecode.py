"""The zip's modules as bytecode, packed into the one file that `sitecustomize.py` reads."""

import compileall
import marshal
import shutil
import sys
from pathlib import Path, PureWindowsPath
from py_compile import PycInvalidationMode

NEEDED_TO_START = ("encodings", "sitecustomize")


def replace_source_with_bytecode(folder: Path) -> None:
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(folder, stripdir=folder, legacy=True, quiet=1, invalidation_mode=mode):
        sys.exit(f"{folder} does not compile.")
    for source in list(folder.rglob("*.py")):
        source.unlink()


def pack_modules(library: Path) -> None:
    """The pack is an index, and then the modules, whose places are counted from its end."""
    shutil.copy(Path(__file__).with_name("sitecustomize.py"), library)
    replace_source_with_bytecode(library)
    compiled = {_module_name(library, file) for file in library.rglob("*.pyd")}
    index, contents, from_end = {}, [], 0
    for file in sorted(library.rglob("*.pyc")):
        name = _module_name(library, file)
        if name.partition(".")[0] in NEEDED_TO_START:
            continue
        if name not in compiled:
            contents.append(content := file.read_bytes())
            from_end += len(content)
            index[name] = (str(PureWindowsPath(file.relative_to(library))), from_end, len(content))
        file.unlink()
    (library / "modules.bin").write_bytes(marshal.dumps(index) + b"".join(reversed(contents)))


def _module_name(library: Path, file: Path) -> str:
    parts = (*file.parent.relative_to(library).parts, file.name.partition(".")[0])
    return ".".join(parts).removeprefix("site-packages.").removesuffix(".__init__")
