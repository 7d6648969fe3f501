"""Freeze the corpus of the present format, when it is released: `python -m scripts.saved_games [GAMES]`.

It plays GAMES random games, and keeps the few that between them hold all that any of them did.
"""

import json
import lzma
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import gunbai
from gunbai.core.codec import FORMAT
from gunbai.core.combatant import Side
from gunbai.core.events import Event
from gunbai.core.saved import Saved
from gunbai.files.examples import bundled_adventures, bundled_examples, example_text, starter_text
from gunbai.games import GAMES, game_named
from gunbai.locale import LANGUAGES, language
from gunbai.table import Pace, Store, Table
from gunbai.table.library import Library, Shelf
from gunbai.web.prepare.drafts import Drafts
from gunbai.web.prepare.files import blank, editable, open_encounter
from gunbai.web.prepare.references import take_apart
from gunbai.web.prepare.shapes import forms_of
from tests.core.test_random_adventures import random_adventure
from tests.pasted import GOBLIN
from tests.saved import rarities
from tests.saved.corpus import EXPECTED, folder_of, present_step
from tests.saved.snapshot import class_name, contents, engine_classes, flag_kinds, snapshot
from tests.saved.syntax import accepted_words

MAKERS = {"sword_world": rarities.sword_world_encounter, "wizards_garden": rarities.garden_encounter}
MOVES = 40
REDO_STEPS = 2
# Fields whose text is one of the engine's own words, each of which is worth having.
WORDS = ("action", "what", "reason", "place", "purpose", "form", "status", "outcome", "winner", "mode")


@dataclass
class Played:
    """A game's snapshots, as JSON, and the first step at which it held each thing."""

    id: int
    steps: list[str] = field(default_factory=list)
    first_held: dict[str, int] = field(default_factory=dict)

    def note(self, table: Table) -> None:
        step = snapshot(present_step(table))
        for thing in things_in(step):
            self.first_held.setdefault(f"{table.game.key} {thing}", len(self.steps))
        self.steps.append(json.dumps(step, ensure_ascii=False, separators=(",", ":")))


def things_in(step: dict[str, Any]) -> Iterator[str]:
    for name, held in contents(step).items():
        yield from (f"{name}: {one}" for one in held)
    for one in step["objects"]:
        kind, fields = one["class"], one["fields"]
        yield from (f"{kind}: {fields[name]}" for name in WORDS if isinstance(fields.get(name), str))
        if kind == "table.Declaration":
            yield f"declared {step['objects'][fields['choice']['object']]['fields'].get('action')}"
        elif kind == "table.Submission":
            yield f"{fields['form']}, of an element: {json.loads(fields['answers']).get('element')}"


def play(store: Store, seed: int, held: set[str]) -> Played:
    random = Random(seed)
    make = MAKERS["wizards_garden" if seed % 7 < 2 else "sword_world"]
    table = store.start((rarities.encounter if seed % 4 else random_adventure)(random, make), seed=seed)
    played = Played(table.id)
    played.note(table)

    def is_new(choice: object) -> bool:
        things = {
            f"{table.game.key} {thing}" for thing in things_in(snapshot(choice)) if "step:" not in thing
        }
        action = snapshot(getattr(choice, "action", None))["value"]
        return bool({*things, f"{table.game.key} declared {action}"} - held - played.first_held.keys())

    for move in range(MOVES):
        revision = table.revision
        try:
            if move == 0 and seed % 3 == 0:
                table.set_control(
                    revision, Side.PARTY if seed % 2 else Side.ENEMIES, by_hand=True, own_dice=seed % 4 > 0
                )
            elif move == 0 and seed % 7 == 0:
                table.set_control(revision, Side.PARTY, own_dice=True)
            elif move == 1 and seed % 5 < 2:
                table.set_pace(revision, Pace.ACTION)
            else:
                rarities.act(random, table, make, is_new)
        except gunbai.BadInput:
            continue
        except Exception as error:  # a release is frozen as it is, faults and all
            print(f"game {seed}, move {move}: {error!r}", file=sys.stderr)
            break
        if table.revision != revision:
            played.note(table)
    return played


def chosen(games: list[Played]) -> dict[int, int]:
    """The last step to keep of each game that is kept: again and again, whichever adds most for its size."""
    wanted = {thing for game in games for thing in game.first_held}
    last: dict[int, int] = {}

    def worth(game: Played, step: int) -> float:
        gained = sum(at <= step for thing, at in game.first_held.items() if thing in wanted)
        return gained / sum(map(len, game.steps[last.get(game.id, -1) + 1 : step + 1]))

    while wanted:
        ends = [
            (game, at)
            for game in games
            for at in {game.first_held[one] for one in wanted & game.first_held.keys()}
        ]
        game, step = max(ends, key=lambda end: worth(*end))
        last[game.id] = step
        wanted -= {thing for thing, at in game.first_held.items() if at <= step}
    return last


def cut_short(store: Store, game: Played, last: int) -> dict[str, Any]:
    """Every other game is left with steps to redo."""
    table = store.table(game.id)
    position = max(0, last - REDO_STEPS * (game.id % 2))
    for _step in range(len(game.steps) - 1 - position):
        table.undo(table.revision)
    with store.database.transaction() as sql:
        sql.execute("DELETE FROM steps WHERE game = ? AND number > ?", [game.id, last])
    return {
        "id": game.id,
        "game": table.game.key,
        "players_secret": table.players_secret,
        "position": position,
        "steps": game.steps[: last + 1],
    }


def fill(library: Library) -> list[dict[str, Any]]:
    """Every shelf, by the calls that the Prepare pages make."""
    drafts, random = Drafts(library), Random(0)
    texts = [*map(example_text, bundled_examples())]
    for spoken in LANGUAGES:
        with language(spoken):
            texts += map(starter_text, GAMES)
    made = []
    for text in texts:
        opened = open_encounter(text, "encounter.yaml")
        made.append(drafts.create(opened.game, opened.data, opened.notes, text))
    for package, make in MAKERS.items():
        game = game_named(package)
        made += [drafts.create(game, editable(game, rarities.encounter(random, make).data)) for _ in range(6)]
        library.keep(Shelf.UNFINISHED, game.key, "enemies", GOBLIN[:40])
    game = game_named("sword_world")
    caster = forms_of(game).layout.character | {"name": "術者", "spells": rarities.own_spells(random)}
    made.append(
        drafts.create(game, editable(game, blank(game) | {"party": [caster], "enemies": [{"monster": "犬"}]}))
    )
    for number, draft in enumerate(made):
        library.keep(Shelf.PARTIES, draft.game.key, f"一行 {number}", draft.data["party"])
        for entry in (draft.data["party"][0], draft.data["enemies"][0]):
            library.keep(Shelf.COMBATANTS, draft.game.key, entry.get("name") or entry["monster"], entry)
        for entry in draft.data["party"]:
            for spell in entry.get("spells", []):
                library.keep(Shelf.SPELLS, draft.game.key, spell["name"], spell)
    for adventure in map(gunbai.load, bundled_adventures()):
        drafts.create(adventure.game, take_apart(drafts, adventure))
    return [
        {"shelf": shelf.value, "game": kept.game, "name": kept.name, "data": kept.data}
        for shelf in Shelf
        for kept in library.listed(shelf)
    ]


def all_there_is() -> dict[str, Any]:
    """What the corpus is measured against: the engine as it is now, whether or not a game reached it."""
    kinds = engine_classes()
    bases = {base for kind in kinds for base in kind.__mro__[1:]}
    return {
        "classes": [class_name(one) for one in kinds if issubclass(one, Saved | Event) and one not in bases],
        "enums": {class_name(one): [member.name for member in one] for one in kinds if issubclass(one, Enum)},
        "flags": flag_kinds(),
        "syntax": sorted(accepted_words()),
    }


def main(count: int) -> None:
    folder = folder_of(FORMAT)
    if folder.exists():
        sys.exit(f"{folder} is frozen already.")
    with TemporaryDirectory() as scratch, Store(scratch) as store:
        store.database._connection.execute("PRAGMA synchronous = OFF")
        games: list[Played] = []
        held: set[str] = set()
        for seed in range(count):
            game = play(store, seed, held)
            if game.first_held.keys() <= held:
                store.delete(game.id)
            else:
                games.append(game)
                held |= game.first_held.keys()
        last = chosen(games)
        kept = [cut_short(store, game, last[game.id]) for game in games if game.id in last]
        for game in games:
            if game.id not in last:
                store.delete(game.id)
        library = fill(Library(store.database))
        store.database.shrink()
        folder.mkdir()
        shutil.copy(store.database.path, folder)
        expected = {"engine": all_there_is(), "gm_secret": store.gm_secret, "games": kept, "library": library}
    (folder / EXPECTED).write_bytes(lzma.compress(json.dumps(expected, ensure_ascii=False).encode()))
    print(f"{len(kept)} games, {sum(len(game['steps']) for game in kept)} steps, {len(held)} things")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 320)
