"""Plain data as the YAML that a person would write."""

import io

from ruamel.yaml import YAML


def as_yaml(data: object) -> str:
    """Keys keep their order, and a line is never folded."""
    yaml = YAML(typ="safe", pure=True)
    yaml.width = 1000
    yaml.representer.sort_base_mapping_type_on_output = False
    written = io.StringIO()
    yaml.dump(data, written)
    return written.getvalue()
