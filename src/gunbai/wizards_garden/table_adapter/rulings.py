"""Changing an encounter by the GM's word, and picking up its sequence afterwards."""

from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, first, has
from gunbai.core.table_contract.places import Place, in_bands
from gunbai.core.table_contract.stage import is_on_stage, strike_from
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.rules.actions import drop_spells_of_the_fallen
from gunbai.wizards_garden.rules.ambush import ambushers
from gunbai.wizards_garden.rules.effects import set_effects, set_status, status_at
from gunbai.wizards_garden.rules.offstage import enter
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import MOVES
from gunbai.wizards_garden.state.events import EffectEnded, Moved
from gunbai.wizards_garden.state.terms import Phase, Status
from gunbai.wizards_garden.table_adapter.choosing import EACH_ROUND

_ = translator("wizards_garden")

GONE = (Status.FLED, Status.SURRENDERED)


def set_points(battle: Battle, who: int, life: int, mind: int) -> None:
    fighter = battle.fighters[who]
    fighter.life, fighter.dead = life, status_at(life) is Status.DEAD
    if fighter.status not in (*GONE, status_at(life)):
        set_status(battle, fighter, status_at(life))


def end_condition(battle: Battle, who: int, number: int) -> None:
    fighter = battle.fighters[who]
    effects = list(fighter.effects)
    battle.log.emit(EffectEnded(who, effects.pop(number).power.name))
    set_effects(battle, fighter, effects)
    review_ambush(battle)


def put(battle: Battle, who: int, place: Place) -> None:
    band = in_bands(place, len(MOVES))
    battle.place(battle.fighters[who], band)
    battle.log.emit(Moved(who, band))


def take_off(battle: Battle, who: int) -> None:
    """It counts as having fled, which every rule already passes over."""
    fighter = battle.fighters[who]
    fighter.status, fighter.declared = Status.FLED, None
    strike_from(battle, fighter, "party", "enemies", "standing", "present", "hidden", "surprisers")
    strike_from(battle, fighter, "acting", "waiting", "casting", "unchecked", "offstage", "due")


def bring_on(battle: Battle, who: int) -> None:
    """It joins in the present step, if that is its side's."""
    fighter = battle.fighters[who]
    if fighter.status not in GONE and is_on_stage(battle, fighter):
        raise BadInput(_("{name} is in the fight already.").format(name=fighter.name))
    if battle.surprisers & battle.side_of(fighter):
        battle.surprisers |= fighter.bit
    if battle.acting & battle.side_of(fighter) or battle.acting == battle.party | battle.enemies != 0:
        battle.acting |= fighter.bit
        if battle.phase is not Phase.DECLARE or fighter.sheet.wizardry is not None:
            battle.waiting |= fighter.bit
    enter(battle, fighter)
    review_ambush(battle)


def review_ambush(battle: Battle) -> None:
    if battle.phase is Phase.AMBUSH:
        battle.hidden = ambushers(battle)


def cancel(battle: Battle, who: int, again: bool) -> None:
    fighter = battle.fighters[who]
    if fighter.declared is None:
        raise BadInput(_("{name} has declared nothing.").format(name=fighter.name))
    fighter.declared = None
    battle.casting &= ~fighter.bit
    if again and battle.phase is Phase.DECLARE:
        battle.waiting |= fighter.bit


def reconcile(battle: GardenFight) -> None:
    review_ambush(battle)
    drop_spells_of_the_fallen(battle)
    if battle.outcome is not Outcome.UNDECIDED or battle.end_if_beaten():
        return
    if battle.phase in EACH_ROUND:
        battle.decider = first(battle.waiting & battle.able())
    elif battle.decider != NOBODY and not has(battle.able(), battle.decider):
        battle.decider = first(battle.party & battle.wizards & battle.able())  # another speaks in the parley
