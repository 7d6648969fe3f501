"""Plain data as the YAML that a person would write."""

import io
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter


class _Writer(SafeRepresenter):
    """Quotes any text with punctuation: a file's reader takes a wide comma or colon for YAML's own."""

    def text(self, text: str) -> Any:
        plain = re.fullmatch(r"\w[\w・-]*(?: [\w・-]+)*", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if plain else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Writer.add_representer(str, _Writer.text)


def as_yaml(data: object) -> str:
    """Keys keep their order, and a line is never folded."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Representer = _Writer
    yaml.width = 1000
    yaml.representer.sort_base_mapping_type_on_output = False
    written = io.StringIO()
    yaml.dump(data, written)
    return written.getvalue()
