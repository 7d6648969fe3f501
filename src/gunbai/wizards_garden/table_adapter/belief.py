"""The encounter as the party believes it to be, from which a player's offers, refusals and odds are made."""

from collections.abc import Iterator
from dataclasses import replace

from gunbai.core.combatant import Side
from gunbai.core.table_contract.lens import Belief, Knowledge
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.state.fighter import Fighter, Running
from gunbai.wizards_garden.state.terms import WHOLE_FIGHT, Effect
from gunbai.wizards_garden.table_adapter.players import PlayersViewpoint, unseen_foes
from gunbai.wizards_garden.table_adapter.rulings import take_off
from gunbai.wizards_garden.tactics.strangers import ORDINARY_MONSTER, ORDINARY_WIZARD


def believed(fight: GardenFight, known: Knowledge[GardenFight]) -> Belief[GardenFight]:
    view = PlayersViewpoint(fight, known)
    belief, measured = fight.blank(), 0
    belief.restore(fight)
    for one in fight.fighters:
        if one.side is Side.PARTY:
            double, is_measured = belief.fighters[one.index], True
            double.bear(tuple(_felt(view, one)))
        else:
            is_seen = one.index in known.names and not unseen_foes(fight) & one.bit
            is_known = is_seen and bool(fight.identified & one.bit) and view.sheet(one.index).wizardry is None
            double = _double(view, one, is_known)
            belief.seat(double)
            is_measured = is_known and not any(map(_is_a_veil, double.effects))
            if not is_seen:
                double.bear(())
                take_off(belief, one.index)
        belief.note_effects(double)
        measured |= one.bit if is_measured else 0
    return Belief(belief, measured)


def _felt(view: PlayersViewpoint, bearer: Fighter) -> Iterator[Running]:
    """Of what a foe has laid, only a condition is left, and without its numbers."""
    for running in bearer.effects:
        if not view.laid_by(Side.ENEMIES, bearer.index, running.power.name, running.power):
            yield running
        elif running.power.effect in (Effect.CONDITION, Effect.ABILITY):
            bare = replace(
                running.power, impact=0, attack=0, hit_against=0, triggers=(), duration=WHOLE_FIGHT
            )
            yield Running(bare, running.ends_at)


def _is_a_veil(running: Running) -> bool:
    """Whoever is fooled by one knows that the foe cannot be picked out."""
    return running.power.effect is Effect.CONCEALMENT


def _double(view: PlayersViewpoint, foe: Fighter, is_known: bool) -> Fighter:
    """Unhurt for as long as it stands. Its attacks and spells are known by name at most, so it has none."""
    sheet = view.sheet(foe.index)
    if not is_known:
        sheet = ORDINARY_MONSTER if sheet.wizardry is None else ORDINARY_WIZARD
    name = view.name(foe.index)
    sheet = replace(sheet, powers=(), spells=(), arms=(), lines=())
    double = Fighter(foe.index, foe.side, name, name, sheet, foe.tactic)
    double.restore(foe)
    double.declared, double.spent = None, ()
    if view.fight.standing & foe.bit:
        double.life = double.max_life
    double.bear(tuple(one for one in foe.effects if view.shows_on(foe.index, one.power) or _is_a_veil(one)))
    return double
