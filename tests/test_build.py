import ast
from pathlib import Path

from gunbai.files.examples import everything_bundled


def test_the_build_trains_on_every_bundled_example():
    """A name that no longer loads would not fail the build. It would leave the engine a third slower."""
    script = ast.parse((Path(__file__).parent.parent / "setup.py").read_text(encoding="utf-8"))
    values = {
        ast.unparse(line.targets[0]): line.value for line in script.body if isinstance(line, ast.Assign)
    }
    assert set(ast.literal_eval(values["TRAINING_FIGHTS"])) == set(everything_bundled())
