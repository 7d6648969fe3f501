from pathlib import Path

import pytest
from ruamel.yaml import YAML

import gunbai
from gunbai.schema.bundled import read_bundled

PACKAGE = Path(gunbai.__file__).parent
FILES = [*PACKAGE.glob("*/data/**/*.yaml"), *PACKAGE.glob("examples/**/*.yaml")]


@pytest.mark.parametrize("name", sorted(str(path.relative_to(PACKAGE)) for path in FILES))
def test_bundled_data_means_what_it_would_in_a_users_file(name):
    assert read_bundled(PACKAGE / name) == YAML(typ="safe", pure=True).load(PACKAGE / name)
