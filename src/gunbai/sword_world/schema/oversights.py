"""What a file gives that could never come into play."""

from collections.abc import Iterator, Sequence

from gunbai.locale import language, translator
from gunbai.schema.model import Model
from gunbai.schema.problems import Place, Problem, quoted
from gunbai.schema.words import fold
from gunbai.sword_world.rules.magic.operation import LASTS, ROLLS_POINTS
from gunbai.sword_world.rules.magic.operations import operation_of
from gunbai.sword_world.rules.magic.spell_numbers import teaches
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.character import Character
from gunbai.sword_world.schema.combatant import CombatantModel
from gunbai.sword_world.schema.effects import EffectModel
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.schema.spells import SpellModel
from gunbai.sword_world.state.abilities import ROLLED_ROUNDS, Slot
from gunbai.sword_world.state.terms import Action, School

_ = translator("sword_world")

# A part of a sheet, what to call it, and its keys that can have no effect.
Idle = Iterator[tuple[Model, str, tuple[str, ...]]]
PRIESTLY = {School.HOLY, School.DARK}


def repeated_spells(spells: Sequence[SpellModel], place: Place) -> Iterator[Problem]:
    """In one list, the later of two would take the other's place."""
    seen: set[str] = set()
    for index, spell in enumerate(spells):
        if seen & (names := set(map(fold, spell.names()))):
            message = _("There are two spells called {name} here. Rename or remove one.")
            yield Problem((*place, index, "name"), message.format(name=quoted(spell.name)))
        seen |= names


def uncastable_spells(spells: Sequence[SpellModel], entries: Sequence[CombatantModel]) -> Iterator[Problem]:
    """An entry with a count of 0 is a caster too: it may join later."""
    characters = [entry for entry in entries if isinstance(entry, Character)]
    skills = {skill for one in characters for skill in one.skills.schools().items()}
    skills |= {
        (magic.school, magic.level) for one in entries if isinstance(one, Monster) for magic in one.magic
    }
    skills |= {(School.SONG, one.skills.bard) for one in characters if one.songs}
    runes = {fold(name) for one in characters for name in one.runes}
    for index, spell in enumerate(spells):
        learned = any(teaches(school, spell.school) and spell.level <= level for school, level in skills)
        if not learned and not (spell.rune and runes & set(map(fold, spell.names()))):
            message = _(
                "Nobody can cast {name}, which needs {school} magic at level {level}. Move it to its "
                "caster's own “spells”, or add a caster: one who comes later may have a count of 0."
            )
            school = words.SCHOOLS.name(spell.school)
            yield Problem(
                ("spells", index), message.format(name=quoted(spell.name), school=school, level=spell.level)
            )


def idle_values(entry: CombatantModel, shared_spells: Sequence[SpellModel]) -> list[tuple[str, str]]:
    """Each value that has no effect where it stands, in Japanese and English, for forecasts to own up to."""
    parts = [*_idle_in(entry), *(part for spell in shared_spells for part in _idle_in_spell(spell))]
    return [
        (_called(part, name, field, "ja"), _called(part, name, field, "en"))
        for part, name, fields in parts
        for field in part.given(*fields)
    ]


def _called(part: Model, name: str, field: str, code: str) -> str:
    with language(code):
        return _("“{key}” of {name}, which has no effect there").format(
            key=part.known_keys().name(field), name=name or _("a tactic rule")
        )


def _idle_in(entry: CombatantModel) -> Idle:
    if entry.position is not None:
        yield entry, entry.name, ("rank",)
    for spell in [*entry.spells, *([*entry.breath, *entry.powers] if isinstance(entry, Monster) else [])]:
        yield spell, spell.name, ("rune", "gods", "rare")
        yield from _idle_in_spell(spell)
    for rule in entry.tactic if isinstance(entry.tactic, list) else []:
        is_magic = rule.do is Action.CAST
        yield rule, "", ("hands", "mode", "line") if is_magic else ("expand", "stone", "centre")
    if isinstance(entry, Character):
        yield from _idle_in_character(entry)
    elif isinstance(entry, Monster):
        yield from _idle_in_monster(entry)


def _idle_in_monster(monster: Monster) -> Idle:
    if not PRIESTLY & {magic.school for magic in monster.magic}:
        yield monster, monster.name, ("god",)
    for attack in (attack for line in monster.attacks for attack in line):
        if attack.poison and not attack.poison.key_:
            yield attack.poison, attack.name[0], ("bonus",)


def _idle_in_character(character: Character) -> Idle:
    if not character.skills.schools():
        yield character, character.name, ("magic_power",)
    if not PRIESTLY & set(character.skills.schools()):
        yield character, character.name, ("god",)
    if shield := character.shield:
        yield shield, shield.name, ("silver", "mithril")
    held = [id(weapon) for weapon, _hands in character.in_hand()]
    for weapon in character.weapons:
        if id(weapon) not in held and weapon.type().hands == (1, 2):
            yield weapon, weapon.name, ("hands",)


def _idle_in_spell(spell: SpellModel) -> Idle:
    kinds = [step.kind for step in spell.steps()]
    if not operation_of(kinds[0]).does & ROLLS_POINTS and spell.rounds != ROLLED_ROUNDS:
        yield spell, spell.name, ("key_",)
    if spell.effect is None and not any(operation_of(kind).does & LASTS for kind in kinds):
        yield spell, spell.name, ("rounds",)
    for step in spell.do[1:]:
        yield step, spell.name, ("critical",)
    if spell.wall is not None:
        yield spell, spell.name, ("resist",)
        if spell.wall.crossing is not None and spell.wall.crossing.effect is None:
            yield spell.wall.crossing, spell.name, ("delay",)
    if spell.effect is None:
        yield spell, spell.name, ("delay",)
    else:
        yield from _idle_in_effect(spell.effect, spell.name)


def _idle_in_effect(effect: EffectModel, name: str) -> Idle:
    if effect.key_ and effect.slot is not Slot.WEAPON:
        yield effect, name, ("slot",)
    if not effect.out_of_reach_of:
        yield effect, name, ("reached_by",)
    if not effect.key_:
        yield effect, name, ("only_undead",) if effect.ward else ("only_undead", "elements")
