"""What a bundled monster can lend to a pasted block of the same name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gunbai.sword_world.blocks.ability_form import BY_ITS_EFFECT, REACH, Form
from gunbai.sword_world.blocks.details import Details, plain
from gunbai.sword_world.blocks.records import Record
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.bestiary import BESTIARY
from gunbai.sword_world.state.terms import AVERAGE_ROLL

NUMBERS = ("target_number", "key", "bonus", "every", "chance", "delay", "level", "all_rolls", *REACH)
WORDS = ("conditions", "resist", "resisted_by", "rounds", "school")


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


@dataclass(frozen=True)
class Loan:
    """One of its abilities: the key that it stands under, and the names of the attacks that carry it."""

    place: str
    record: Any
    attacks: tuple[str, ...] = ()

    def names(self) -> list[str]:
        parts = _parts(self.record) if isinstance(self.record, dict) else ()
        return [plain(name) for part in parts for name in _names_of(part)]

    def details(self) -> Details:
        """As a block would give them."""
        if not isinstance(self.record, dict):
            return {
                {"regeneration": "points", "camouflage": "target_number"}.get(self.place, ""): self.record
            }
        details: Details = {"when": "hit"} if self.place == "on_hit" else {}
        for part in _parts(self.record):
            found = {key: part[key] for key in (*NUMBERS, *WORDS) if key in part}
            found |= {"target_number": part["toxicity"]} if "toxicity" in part else {}
            found |= {"target_number": part["power"] + AVERAGE_ROLL} if "power" in part else {}
            if elements := part.get("element") or part.get("spirits"):
                found["element"] = as_list(elements)
            found |= {"when": "met"} if part.get("when") == "met" else {}
            found |= {"kind": "mind-damage"} if part.get("kind") == "mind-damage" else {}
            if part.get("kind") == "panic" or "fear" in part.get("english", ""):
                found["fear"] = True
            if part.get("kind") == "slay" and part.get("when") == "runs-out":
                found["kills_after"] = details["rounds"]
            details = found | details
        return details

    def is_of(self, form: Form, details: Details) -> bool:
        if form.place in ("poison", "regeneration", "camouflage", "breath"):
            return self.place == form.place and (form.place != "breath" or self._shares("element", details))
        if form.place == "magic":
            return self.place == "magic" and self.record["school"] == form.given["school"]
        if form.place == "attack":
            return self.place == "attack" and self.record == form.holds
        if "name" in details:
            return plain(details["name"]) in self.names()
        if form.called == BY_ITS_EFFECT:
            return self.place != "poison" and "conditions" in details and self._shares("conditions", details)
        return self._shares("conditions", details) and any(
            re.search(form.called, name) for name in self.names()
        )

    def _shares(self, key: str, details: Details) -> bool:
        return key not in details or self.details().get(key) == details[key]


def _parts(record: Record) -> Iterator[Record]:
    yield record
    for key in ("triggers", "do", "effect"):
        for part in as_list(record.get(key)):
            yield from _parts(part)


def _names_of(part: Record) -> Iterator[str]:
    """A summons also goes by any name of what it calls: チャリオットの召喚 for 戦車の召喚."""
    yield from (part[key] for key in ("name", "english") if key in part)
    if "summons" in part:
        creature = BESTIARY.names.read(part["summons"]["creature"])
        yield from (f"{name}の召喚" for name in BESTIARY.names.spellings[creature])


class Namesake:
    """It has nothing to lend if no bundled monster has the name."""

    def __init__(self, name: str) -> None:
        self.fields = {} if BESTIARY.names.get(name) is None else BESTIARY.fields(name)
        self.loans = list(self._loans())

    def _loans(self) -> Iterator[Loan]:
        for place in ("breath", "powers", "traits", "magic", "regeneration", "camouflage"):
            yield from (
                Loan(place, one) for one in as_list(self.fields.get(place)) if not isinstance(one, str)
            )
        attacks = [attack for line in as_list(self.fields.get("attacks")) for attack in as_list(line)]
        for place, key in (("poison", "poison"), ("on_hit", "on_hit"), ("attack", "traits")):
            for record in (one for attack in attacks for one in as_list(attack.get(key))):
                carriers = (attack for attack in attacks if record in as_list(attack.get(key)))
                yield Loan(
                    place, record, tuple(name for one in carriers for name in as_list(one.get("name")))
                )

    def counterpart(self, form: Form, details: Details) -> Loan | None:
        return next((loan for loan in self.loans if loan.is_of(form, details)), None)

    def called(self, text: str) -> Loan | None:
        """The ability that has plain `text` for a name."""
        return next((loan for loan in self.loans if text in loan.names()), None)

    def resistance_to_magic(self) -> Record:
        spared = [
            one.record for one in self.loans if one.place == "traits" and "no_criticals_from" in one.record
        ]
        elements = {
            key: as_list(self.fields[key]) for key in ("immune_to", "strong_to") if key in self.fields
        }
        return elements | {"traits": spared} if spared else {}

    def nature(self) -> Record:
        """Its shape, and undead, giant and the like, which a block leaves to its prose and its chapter."""
        traits = [one for one in as_list(self.fields.get("traits")) if isinstance(one, str)]
        senses = ("dark-sighted", "sightless")
        natures = [one for one in traits if words.NATURES.get(one) is not None and one not in senses]
        return {key: self.fields[key] for key in ("body", "most_on_one") if key in self.fields} | {
            "traits": natures
        }
