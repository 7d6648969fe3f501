"""A monster's special abilities (特殊能力): records for those that are understood, and notes for the rest."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import ValidationError

from gunbai.core.blocks import NAME, Draft, Field
from gunbai.locale import listed, translator
from gunbai.schema.blocks import CLOSERS, OPENERS, is_nothing, pass_over
from gunbai.schema.model import Model
from gunbai.sword_world.blocks.ability_form import BY_ITS_EFFECT, REACH, Form
from gunbai.sword_world.blocks.ability_list import abilities_in
from gunbai.sword_world.blocks.attacks import RANGE, Attacks, Blow, Mark
from gunbai.sword_world.blocks.details import Details, any_of, details_in, plain
from gunbai.sword_world.blocks.namesake import Loan, Namesake
from gunbai.sword_world.blocks.own_words import in_own_words
from gunbai.sword_world.blocks.phrases import phrase_record
from gunbai.sword_world.blocks.records import Record
from gunbai.sword_world.blocks.vocabulary import FORMS
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.effects import NamedEffect
from gunbai.sword_world.schema.monster_attacks import PoisonModel, RiderModel
from gunbai.sword_world.schema.spells import BreathModel, PowerModel

_ = translator("sword_world")

# A character's labels, which a monster's ability uses too.
RUNS_ON = ("gear_key", "gear_extra_damage", "gear_accuracy", "magic_power", "spells")
RESISTS_MAGIC = re.compile(
    "(?:一部|特定)の魔法(?:に耐性(?:がある|あり)?|に強い|[はが]?無効)|certain magic resistant"
)
OF_AN_ATTACK = ("poison", "on_hit", "attack")
OF_THE_ENTRY = ("god", "most_on_one")
LONGEST_ABILITY = 160
MODELS: dict[str, type[Model]] = {
    "breath": BreathModel,
    "powers": PowerModel,
    "poison": PoisonModel,
    "on_hit": RiderModel,
    "traits": NamedEffect,
}
PLAIN_SENSES = re.compile("五感|通常|疑似|擬似|増光|光増幅|five senses|pseudo|illumination")
MAGIC_SENSES = re.compile("魔法|magic")


@dataclass(frozen=True)
class Ability:
    """One that has a `form`, as far as the block gives it."""

    form: Form
    details: Details
    blows: list[Blow]  # those that it names


class Specials:
    """They are read last, since they may speak of the attacks."""

    def __init__(self, draft: Draft, attacks: Attacks) -> None:
        self.draft = draft
        self.attacks = attacks
        self.fields: list[Field] = []
        self.is_open = False  # whether the last field read was one of these
        self.namesake = Namesake("")
        self.claimed: set[Mark] = set()

    def add(self, field: Field) -> None:
        self.fields.append(field)
        self.is_open = True

    def goes_on_with(self, field: Field) -> bool:
        """Take `field` if it is the rest of an ability, cut off by the end of a line or by a label."""
        was_open, self.is_open = self.is_open, False
        if not was_open:
            return False
        last = self.fields[-1]
        unclosed = sum(map(last.typed.count, OPENERS)) > sum(map(last.typed.count, CLOSERS))
        if field.key in RUNS_ON or (not field.key and (unclosed or field.text.startswith("("))):
            joint = (
                "、" if unclosed and not field.key and last.text[-1:].isdigit() else " " if field.key else ""
            )
            self.add(replace(self.fields.pop(), text=field.text, typed=f"{last.typed}{joint}{field}"))
        return self.is_open

    def add_senses(self, field: Field) -> None:
        """`五感（暗視）`."""
        senses = [one.strip() for one in re.split("[()、,・/]", plain(field.text))]
        senses = [one for one in senses if not PLAIN_SENSES.fullmatch(one) and not is_nothing(one)]
        records = [phrase_record("sightless" if MAGIC_SENSES.fullmatch(one) else one) for one in senses]
        for record in filter(None, records):
            self._merge(record, field)
        if None in records:
            self.draft.note(str(field), field)

    def add_kind(self, field: Field) -> None:
        """`分類＝アンデッド`. Most kinds change nothing."""
        if words.NATURES.get(field.text.removesuffix("族")) and (
            record := phrase_record(field.text.removesuffix("族"))
        ):
            self._merge(record, field)
        pass_over(field, self.draft)

    def finish(self) -> None:
        self.namesake = Namesake(self.draft.values.get(NAME, ""))
        is_known = cache(self._is_known)
        for field in self.fields:
            for item in abilities_in(field.typed, is_known):
                if not self._play(item, field):
                    self.draft.note(item, field)
        for mark in dict.fromkeys(mark for blow in self.attacks.blows for mark in blow.marks):
            if mark not in self.claimed and not (mark.words and self._play(mark.words, mark.field)):
                self.draft.note(mark.note, mark.field)
        self.attacks.finish()
        self._borrow_nature()
        self.draft.remarks[:] = dict.fromkeys(self.draft.remarks)

    def _is_known(self, typed: str) -> bool:
        text = plain(typed)
        is_lent = RESISTS_MAGIC.fullmatch(text) or self.namesake.called(text)
        return bool(is_lent or phrase_record(text) is not None or self._ability(text))

    def _named_blows(self, text: str) -> tuple[list[Blow], Callable[[str], str]]:
        """The attacks that plain `text` names, and a function that takes their names out of a text."""
        names = any_of({blow.name for blow in self.attacks.blows if blow.name}) or "(?!)"
        named = re.findall(names, text)
        blows = [blow for blow in self.attacks.blows if plain(blow.name) in named]
        return blows, lambda rest: re.sub(names, "、", rest)

    def _ability(self, text: str) -> Ability | None:
        if len(text) > LONGEST_ABILITY:
            return None
        blows, without_names = self._named_blows(text)
        readings = (
            Ability(form, details, blows)
            for form in FORMS
            if (details := form.read(text, without_names)) is not None
        )
        return next(readings, None)

    def _play(self, typed: str, field: Field) -> bool:
        """Put the ability in the draft, if all of it is understood and given."""
        text = plain(typed)
        blows, without_names = self._named_blows(text)
        if (record := phrase_record(text)) is not None:
            self._merge(record, field)
        elif blows and RANGE.search(text) and (far := details_in(without_names(text))) and len(far) == 1:
            for blow in blows:
                blow.entry["range"] = far.get("range")
        elif RESISTS_MAGIC.fullmatch(text):
            if not (record := self.namesake.resistance_to_magic()):
                return self._lacks(typed, [_("which magic (冷気無効, 炎に強い)")])
            self._merge(record, field)
            self._lent(typed)
        elif ability := self._ability(text):
            return self._play_form(ability, typed, field)
        elif loan := self.namesake.called(text):
            return self._place(loan, self._carriers(loan), field) and self._lent(typed)
        else:
            return False
        return True

    def _play_form(self, ability: Ability, typed: str, field: Field) -> bool:
        """The block's own numbers always stand. A namesake's whole record is taken if it agrees with them."""
        form = ability.form
        stated = {key: value for key, value in ability.details.items() if key not in OF_THE_ENTRY}
        blows = self._marked(ability) if form.place in (*OF_AN_ATTACK, "powers") else []
        if blows and form.accepts("when") and form.place == "powers":
            stated = {"when": "hit"} | stated
        loan = self.namesake.counterpart(form, stated)
        lent = {key: value for key, value in (loan.details() if loan else {}).items() if form.accepts(key)}
        agrees = all(lent.get(key) == value for key, value in stated.items() if key not in (NAME, "alone"))
        if stated.keys() & REACH:
            lent = {key: value for key, value in lent.items() if key not in (*REACH, "when")}
        details, usual = form.completed(lent | stated)
        if loan and agrees:
            made, usual = loan, []
        elif lacks := form.lacks(details):
            return self._lacks(typed, [*map(_, lacks)])
        elif not _is_sound(made := _record_of(form, details)):
            return False
        if lent.keys() - stated.keys() - form.given.keys() or (not blows and self._carriers(loan)):
            self._lent(typed)
        if made.place in OF_AN_ATTACK:
            blows = blows or self._carriers(loan) or self._only_natural_attack(typed)
            if not blows:
                return self._lacks(typed, [_("which attack has it (牙の毒, 打撃点＝9＋毒)")])
        self._place(made, blows, field)
        self._merge({key: ability.details[key] for key in OF_THE_ENTRY if key in ability.details}, field)
        for blow in blows:
            holds = words.ATTACK_TRAITS.read(form.holds) if form.holds else 0
            if holds and not blow.seizes() and (form.holds_if in details or not form.holds_if):
                blow.give(holds)
        for said in usual:
            self._say(_("The block does not say all of “{ability}”, so {assumed}."), typed, assumed=_(said))
        return True

    def _marked(self, ability: Ability) -> list[Blow]:
        """The attacks that it names, or else those that point to it, as 16＋毒 and 毒針 do."""
        form, condition = ability.form, ability.details.get("conditions")

        def points_to_it(text: str) -> bool:
            named = form.called != BY_ITS_EFFECT and form.read(text) is not None
            return named or (condition is not None and details_in(text) == {"conditions": condition})

        marks = {
            mark for blow in self.attacks.blows for mark in blow.marks if points_to_it(plain(mark.words))
        }
        self.claimed |= marks
        return [
            blow
            for blow in self.attacks.blows
            if blow in ability.blows
            or marks.intersection(blow.marks)
            or (form.place != "powers" and not ability.blows and re.search(form.called, plain(blow.name)))
        ]

    def _carriers(self, loan: Loan | None) -> list[Blow]:
        return [blow for blow in self.attacks.blows if loan and blow.name in loan.attacks]

    def _only_natural_attack(self, typed: str) -> list[Blow]:
        """An ability that names no attack is on the only one, or on the only one that is no weapon."""
        blows = self.attacks.blows
        if len({blow.name for blow in blows}) > 1:
            blows = [blow for blow in blows if not blow.uses_weapon()]
            if len({blow.name for blow in blows}) != 1:
                return []
            self._say(_("“{ability}” names no attack, so it is on “{attack}”."), typed, attack=blows[0].name)
        return blows

    def _place(self, made: Loan, blows: list[Blow], field: Field) -> bool:
        if made.place in ("regeneration", "camouflage"):
            self.draft.put(made.place, made.record, field)
        elif made.place in OF_AN_ATTACK:
            for blow in blows if made.place != "attack" else []:
                record = in_own_words(made.record, made.place)
                blow.entry[made.place] = (
                    record if made.place == "poison" else [*blow.entry.get(made.place, []), record]
                )
                self.claimed |= {mark for mark in blow.marks if not mark.words}
            return bool(blows)
        else:
            self._merge({made.place: [made.record]}, field)
        return True

    def _merge(self, record: Record, field: Field) -> None:
        for key, value in record.items():
            if not isinstance(value, list):
                self.draft.put(key, in_own_words(value, key), field)
                continue
            for one in in_own_words(value, key):
                if one not in self.draft.values.get(key, []):
                    self.draft.add(key, one, field)

    def _borrow_nature(self) -> None:
        """A block leaves out its monster's shape and kind, which some spells and moves depend on."""
        draft, here = self.draft, Field("", "", "", "", self.draft.lines.get("level", 1))
        nature = in_own_words(self.namesake.nature(), "")
        natures = [one for one in nature.pop("traits") if one not in draft.values.get("traits", [])]
        nature = {key: value for key, value in nature.items() if key not in draft.values}
        if natures or nature:
            self._merge(nature | {"traits": natures}, here)
            keys = draft.model.known_keys()
            lent = [*natures, *(f"{keys.name(key)}: {value}" for key, value in nature.items())]
            message = _("These are from the bundled monster of this name: {words}.")
            draft.remarks.append(message.format(words=listed(lent)))
        if not (self.namesake.fields or any(blow.uses_weapon() for blow in self.attacks.blows)):
            message = _(
                "It is taken to be humanoid, and so open to called shots. If not, set its body to beast."
            )
            draft.remarks.append(message)
        traits = draft.values.get("traits", [])
        undead, hurt = in_own_words(["undead", "hurt-by-healing"], "traits")
        if hurt in traits and undead not in traits:
            self._merge({"traits": [undead]}, here)
            draft.remarks.append(_("Healing magic hurts it, so it is played as undead."))

    def _lent(self, typed: str) -> bool:
        self._say(
            _("What the block leaves out of “{ability}” is from the bundled monster of this name."), typed
        )
        return True

    def _lacks(self, typed: str, wanted: list[str]) -> bool:
        self._say(_("To have “{ability}” played, add: {wanted}."), typed, wanted=listed(wanted))
        return False

    def _say(self, message: str, typed: str, **more: Any) -> None:
        self.draft.remarks.append(message.format(ability=re.split("(?<=.)[(（]", typed)[0].strip(), **more))


def _record_of(form: Form, details: Details) -> Loan:
    """A power that has a moment of its own is an attack's or a trait."""
    record = form.record(details) if form.place != "attack" else None
    if not isinstance(record, dict):
        return Loan(form.place, record)
    record = form.named(details) | record
    when = record.pop("when", None)
    if form.place != "powers" or when is None:
        return Loan(form.place, record)
    trigger = {key: value for key, value in record.items() if key not in (*REACH, "among")}
    if when == "hit":
        return Loan("on_hit", trigger)
    names = {key: trigger.pop(key) for key in (NAME, "english") if key in trigger}
    return Loan("traits", names | {"triggers": [{"when": when} | trigger]})


def _is_sound(made: Loan) -> bool:
    """Details that are each understood may make no sense together."""
    try:
        return made.place not in MODELS or MODELS[made.place].model_validate(made.record) is not None
    except ValidationError:
        return False
