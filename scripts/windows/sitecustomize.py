"""Has the zip's Python import from the one file that `bytecode.py` packs. Python runs this as it starts.

The first page needs a thousand modules, and to find and open a file for each took half of its time.
"""

import marshal
import mmap
import os
import sys

# importlib's own, by the name that is built in. importlib itself is in the pack.
from _frozen_importlib_external import SourcelessFileLoader, spec_from_file_location

LIBRARY = os.path.dirname(__file__)

with open(os.path.join(LIBRARY, "modules.bin"), "rb") as file:
    PACK = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
INDEX = marshal.loads(PACK)


class PackedModule(SourcelessFileLoader):
    """Each keeps the path that its file had, by which it finds the data that lies beside it."""

    @classmethod
    def find_spec(cls, name, _path=None, _target=None):
        if name not in INDEX:
            return None
        path = os.path.join(LIBRARY, INDEX[name][0])
        return spec_from_file_location(name, path, loader=cls(name, path))

    def get_data(self, path):
        if path != self.path:
            return super().get_data(path)
        _file, from_end, size = INDEX[self.name]
        return PACK[-from_end : len(PACK) - from_end + size]


sys.meta_path.insert(-1, PackedModule)  # before the one that searches folders
