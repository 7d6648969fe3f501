"""Choices that are too many to list, which a person puts together in a form or on the bands."""

from collections.abc import Iterator

from gunbai.core.fight import Choice
from gunbai.core.game import MalformedChoice
from gunbai.core.group import NOBODY
from gunbai.core.table_contract.forms import Answers, Form, Number, Select, Text
from gunbai.core.table_contract.places import Place, in_bands
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.setup.spoken_choice import spoken_choice
from gunbai.wizards_garden.state.choices import MOVES, AttackLines, Move, Use
from gunbai.wizards_garden.state.terms import Phase
from gunbai.wizards_garden.table_adapter import fields
from gunbai.wizards_garden.table_adapter.own_conditions import as_written_out

_ = translator("wizards_garden")


def move_to(fight: GardenFight, place: Place) -> Move:
    return MOVES[in_bands(place, len(MOVES))]


def action_forms(fight: GardenFight) -> list[Form]:
    return list(_action_forms(fight))


def _action_forms(fight: GardenFight) -> Iterator[Form]:
    sheet = fight.fighters[fight.decider].sheet
    targets = fields.targets_field(fight)
    if fight.phase is Phase.MOVE and sheet.wizardry is not None:
        band = Select("to", _("Band"), fields.options(words.BANDS))
        guard = Select("defend", _("Defence"), fields.options(words.GUARDS))
        yield Form("move", _("Move, and pick a defence"), (band, guard))
    if fight.phase is Phase.DECLARE:
        if sheet.spells:
            yield Form(
                "use", _("Spell at chosen targets"), (fields.power_field(_("Spell"), sheet.spells), targets)
            )
        yield Form(
            "improvise", _("Improvise a spell"), tuple(fields.spell_fields(fight, sheet)), fields.unused
        )
    if fight.phase is Phase.MELEE:
        if len(sheet.lines) > 1:
            yield Form("lines", _("Attack lines at chosen targets"), (targets,))
        if several := tuple(arm for arm in sheet.arms if arm.several):
            yield Form("use", _("Use at chosen targets"), (fields.power_field(_("With"), several), targets))
        deed = (
            Text("with", _("What is done"), _("another action")),
            Number("damage", _("Damage"), 1, 99, None),
            Number("healing", _("Healing"), 1, 99, None),
            Text("condition", _("Condition")),
            fields.rounds_field(),
        )
        yield Form("act", _("Another action"), (*deed, targets), _unused_in_deed, is_for_gm=True)


def _unused_in_deed(answers: Answers) -> list[str]:
    return [] if answers["condition"] else ["duration"]


def composed(fight: GardenFight, form: str, answers: Answers) -> Choice:
    if form == "lines":
        target, *others = [int(who) for who in answers["targets"]] or [NOBODY]
        return AttackLines(target, tuple(others))
    if form == "use":
        return Use(
            fight.fighters[fight.decider].sheet.powers[int(answers["power"])], fields.targets_of(answers)
        )
    if form == "improvise":
        return Use(fields.improvised(fight, answers), fields.targets_of(answers))
    given = {key: answer for key, answer in answers.items() if answer and key != "targets"}
    try:
        choice = spoken_choice(fight, {"do": form, **given})
    except MalformedChoice as error:
        raise BadInput(str(error)) from None
    if not isinstance(choice, Use):
        return choice
    return Use(as_written_out(fight, choice.power), fields.targets_of(answers))
