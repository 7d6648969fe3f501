"""The bundled examples under other tactics, and crowds made from them."""

from typing import Any

import gunbai

TACTICS = ("basic", "smart")
GAMES = ("sword-world", "wizards-garden")
CROWDS = (1, 10, 50)


def data_of(example: str) -> dict[str, Any]:
    return dict(gunbai.load(example).data)


def all_playing(example: str, tactic: str) -> gunbai.Encounter:
    return gunbai.from_data(data_of(example) | {"tactic": tactic})


def party_playing(example: str, tactic: str) -> gunbai.Encounter:
    """The enemies keep the tactic that the example gives them."""
    data = data_of(example)
    return gunbai.from_data(data | {"party": [member | {"tactic": tactic} for member in data["party"]]})


def crowd(game: str, tactic: str, times: int) -> gunbai.Encounter:
    return gunbai.from_data(crowd_data(game, tactic, times))


def crowd_data(game: str, tactic: str, times: int) -> dict[str, Any]:
    """Four against six with casters on both sides, and `times` of each of them."""
    if game == "sword-world":
        party = data_of("goblin-camp")["party"]
        enemies = [
            {"monster": "ゴブリン", "count": 3},
            {"monster": "ホブゴブリン", "count": 2},
            {"monster": "ゴブリン・シャーマン", "rank": "back"},
        ]
    else:
        rogue_wizard = data_of("rogue-wizard")
        party = [*rogue_wizard["party"], data_of("wolves")["party"][0]]
        enemies = [*rogue_wizard["enemies"], {"monster": "ウルフ", "count": 2}]
    sides = {
        side: [entry | {"count": entry.get("count", 1) * times} for entry in entries]
        for side, entries in (("party", party), ("enemies", enemies))
    }
    return {"game": game, "tactic": tactic, **sides}
