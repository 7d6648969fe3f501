"""The registries keep up with the engine. Each failure says what to do."""

import ast
import dataclasses
from enum import Enum
from functools import cache
from importlib.resources import files
from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.events import Event
from gunbai.core.registry import registered
from gunbai.core.saved import Saved
from scripts import saved_names
from tests.saved import rarities
from tests.saved.snapshot import PACKAGES, attributes, class_name, engine_classes, flag_kinds

RECORDS = {tag: record for package in PACKAGES for tag, record in registered(package).items()}
NEVER_SAVED = {"core.Refusal", "core.CommonDice", "core.EveryRoll", "table.MixedDice"}
REFRESH = "run `uv run python -m scripts.saved_names`"


@cache
def classes_in(module):
    package, _, name = module.rpartition(".")
    source = ast.parse(files(package).joinpath(f"{name}.py").read_bytes())
    return {node.name: node for node in source.body if isinstance(node, ast.ClassDef)}


def attributes_in_source(kind):
    if dataclasses.is_dataclass(kind):
        return {field.name for field in dataclasses.fields(kind)}
    return {
        node.attr
        for base in kind.__mro__[:-1]
        for node in ast.walk(classes_in(base.__module__)[base.__name__])
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node.value) == "self" and not node.attr.startswith("_")
    }


def test_every_attribute_is_saved_or_declared_derived():
    problems = []
    for tag, record in RECORDS.items():
        if issubclass(record.kind, Enum):
            continue
        package, actual = tag.split(".")[0], attributes_in_source(record.kind)
        listed = {*record.fields, *record.derived}
        for name in sorted(actual - listed):
            problems.append(
                f"{tag}.{name} is neither saved nor derived. In {package}/save_format.py (core's, if a base "
                "class has it) list it as `given` if __init__ takes it, `derived` if __init__ or `rebuild` "
                f'works it out, and else `assigned`. If it is saved, put `add("{name}", its value in old '
                f"saves)` in save_upgrades.py, and {REFRESH}. A cache only needs a name that starts with _."
            )
        for name in sorted(listed - actual):
            problems.append(
                f"{tag}.{name} is in {package}/save_format.py, and no longer in the class. Take it out, put "
                f"`drop` or `rename` in save_upgrades.py, tell tests/saved/since_release.py, and {REFRESH}."
            )
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def test_every_class_of_state_and_every_event_has_a_tag():
    kinds = [kind for kind in engine_classes() if issubclass(kind, Saved | Event)]
    bases = {base for kind in kinds for base in kind.__mro__[1:]}
    untagged = set(kinds) - bases - {record.kind for record in RECORDS.values()}
    derived = {"sword_world.Numbers", "sword_world.Folded"}
    assert set(map(class_name, untagged)) - NEVER_SAVED - derived == set(), (
        f"Give each a line in its package's save_format.py, and {REFRESH}."
    )


def test_every_flag_has_a_name_among_its_own_kind():
    named = [set(flags.bits) for record in RECORDS.values() for flags in record.flags.values()]
    for first, names in flag_kinds().items():
        assert set(names) == next((kind for kind in named if first in kind), None), (
            f"List these flags of terms.py in their Flags in sword_world/save_format.py, and {REFRESH}."
        )


def test_the_saved_names_are_those_of_the_manifest():
    committed = saved_names.MANIFEST.read_text(encoding="utf-8").splitlines()
    assert saved_names.manifest() == committed, (
        f"The format has changed. Keep save_upgrades.py in step with it, and {REFRESH}."
    )


def test_the_manifest_of_a_released_format_is_not_rewritten(tmp_path, monkeypatch):
    monkeypatch.setattr(saved_names, "MANIFEST", tmp_path / "manifest.txt")
    monkeypatch.setattr(saved_names, "RELEASED", [codec.FORMAT])
    with pytest.raises(SystemExit, match="Raise FORMAT"):
        saved_names.main()
    assert not saved_names.MANIFEST.exists()


def state(value):
    if isinstance(value, list | tuple):
        return [state(item) for item in value]
    if isinstance(value, Saved) or dataclasses.is_dataclass(value):
        return {name: state(field) for name, field in attributes(value).items()}
    return value


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("make", [rarities.sword_world_encounter, rarities.garden_encounter])
def test_what_is_derived_is_rebuilt_as_it_was(make, seed):
    referee = gunbai.Referee(rarities.encounter(Random(seed), make), seed=seed)
    for _look in range(15):
        fight = referee.fight.copy()
        assert state(codec.loads(codec.dumps(fight))) == state(fight)
        for _step in range(5):
            if not referee.over:
                referee.step()
