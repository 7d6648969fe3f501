"""A sheet's numbers, to compare with the paper, and what identifying a foe tells of them."""

from collections.abc import Iterator

from gunbai.core.arrivals import arrival_rows
from gunbai.core.game import SheetSummary
from gunbai.locale import listed, translator
from gunbai.wizards_garden.narration.phrases import (
    effect_text,
    labelled,
    name_of,
    named,
    rule_name,
    step_text,
    what_it_does,
)
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, Profile, Sheet, Wizardry, is_harmful
from gunbai.wizards_garden.state.terms import Effect, Nature, Source, Stat, Technique

_ = translator("wizards_garden")

Rows = Iterator[tuple[str, str]]


def summary(battle: Battle, fighter: Fighter) -> SheetSummary:
    sheet, profile = fighter.sheet, fighter.sheet.profile
    durability = (
        str(sheet.durability) if fighter.life == sheet.durability else f"{fighter.life}/{sheet.durability}"
    )
    rows = [
        *arrival_rows(battle, fighter.index),
        (_("durability"), durability),
        *_profile_rows(profile),
        *(_monster_rows(sheet) if sheet.wizardry is None else _wizard_rows(sheet.wizardry)),
        *_hidden_from_rows(sheet),
        *_power_rows(sheet),
        *((_("running"), named(one.power, effect_text(one.power))) for one in fighter.effects),
    ]
    notes = [*profile.notes, profile.description]
    if profile.original:
        notes.append(_("This monster was made up for gunbai. It is not from the game’s own pages."))
    return SheetSummary(fighter.name, rows, [note for note in notes if note])


def rough_abilities(sheet: Sheet) -> str:
    """What identification tells: how hard it is to hurt, and what it can do, without the dice behind that."""
    rows = [] if sheet.profile.level is None else [(_("level"), str(sheet.profile.level))]
    rows.append((_("durability"), str(sheet.durability)))
    if sheet.wizardry is None:
        rows += _monster_rows(sheet)
    facts = [labelled(label, value) for label, value in rows]
    if sheet.wizardry is not None and sheet.wizardry.school:
        facts.append(_("{school} school").format(school=words.SCHOOLS.name(sheet.wizardry.school)))
    names = dict.fromkeys(
        name_of(power)
        for power in (*sheet.usable(), *sheet.traits)
        if power.name not in words.UNARMED.spellings
    )
    return listed([*facts, *names])


def _profile_rows(profile: Profile) -> Rows:
    rows = {
        _("level"): profile.level,
        _("unknown name"): profile.unknown_name,
        _("kind"): profile.kind,
        _("hostility"): profile.hostility,
        _("fame"): profile.fame,
        _("frequency"): profile.frequency,
        _("number appearing"): profile.appearing,
    }
    return ((label, str(value)) for label, value in rows.items() if value not in (None, ""))


def _monster_rows(sheet: Sheet) -> Rows:
    name = words.STATS.name
    yield name(Stat.EVASION), str(sheet.evasion)
    yield name(Stat.ANTI_MAGIC), str(sheet.anti_magic)
    yield name(Stat.VIGOR), f"{sheet.vigor:+}"
    yield name(Stat.SIZE), f"{sheet.size:+}"
    yield name(Stat.AWARENESS), f"{sheet.awareness:+}"
    for sense in sheet.senses:
        yield words.SENSES.name(sense.senses[0]), str(sense.impact)
    if sheet.hiding is not None:
        yield _("hiding"), str(sheet.hiding)


def _hidden_from_rows(sheet: Sheet) -> Rows:
    if sheet.hidden_from:
        yield _("hidden from"), listed(map(words.SENSES.name, sheet.hidden_from))


def _wizard_rows(wizardry: Wizardry) -> Rows:
    if wizardry.school:
        yield _("school"), words.SCHOOLS.name(wizardry.school)
    for ability in words.ABILITIES:
        yield words.ABILITIES.name(ability), str(getattr(wizardry, ability))
    techniques = [wizardry.skill_in(technique) for technique in Technique]
    for skill in (wizardry.shield, wizardry.martial, *(one for one in techniques if one.level)):
        yield (
            rule_name(skill.key),
            _("{level} (on {ability})").format(level=skill.level, ability=skill.ability),
        )
    for lore in wizardry.lore:
        yield _("lore"), f"{lore.subject} {lore.level}"


def _power_rows(sheet: Sheet) -> Rows:
    labels = {
        Source.SPELL: _("spell"),
        Source.WEAPON: _("weapon"),
        Source.SPECIAL: _("special attack"),
        Source.ITEM: _("magic item"),
    }
    for line in sheet.lines:
        yield _("attack line"), " + ".join(named(attack, _particulars(attack)) for attack in line)
    for power in sheet.powers:
        if power.name not in words.UNARMED.spellings:
            yield labels[power.source], named(power, _particulars(power))
    for armor in sheet.armor:
        yield _("armor"), named(armor, effect_text(armor))
    for trait in sheet.traits:
        yield (
            _("trait"),
            what_it_does(trait) if trait.effect is Effect.ABILITY else named(trait, what_it_does(trait)),
        )


def _particulars(power: Power) -> str:
    parts = []
    if power.source is Source.SPELL:
        parts += [words.TECHNIQUES.name(power.technique), labelled(rule_name("class"), power.spell_class)]
    elif power.source is not Source.WEAPON and is_harmful(power):
        parts.append(
            labelled(rule_name("fixed-total" if power.source is Source.ITEM else "accuracy"), power.total)
        )
    parts.append(words.MEDIUMS.name(power.medium) if power.medium else words.BANDS.name(power.reach))
    if power.effect in (Effect.DAMAGE, Effect.HEALING, Effect.CONDITION):
        parts.append(labelled(_("impact"), power.impact))
    if power.effect is not Effect.DAMAGE:
        parts.append(effect_text(power))
    if is_harmful(power) and power.medium:
        parts.append(words.DELIVERIES.name(power.delivery))
    if is_harmful(power) and power.nature is not Nature.NONE:
        parts.append(words.NATURES.name(power.nature))
    if power.several and not power.medium:
        parts.append(_("several targets"))
    if power.quick:
        parts.append(_("quick-cast"))
    if power.charges:
        parts.append(labelled(_("charges"), power.charges))
    return listed([*parts, *map(step_text, power.steps)])
