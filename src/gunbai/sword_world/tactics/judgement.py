# gunbai: compiled
"""All that one side's `smart` has worked out: how each fighter looks, and what each can do to each."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.group import NOBODY, Group, first, rest, size, without
from gunbai.sword_world.rules.basics.averages import NOTHING
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.tactics.beliefs import insight_into, life_believed, mind_believed
from gunbai.sword_world.tactics.estimates import part_of
from gunbai.sword_world.tactics.looks import MOST_LOOKS, Look, Looks
from gunbai.sword_world.tactics.matchup import Matchup
from gunbai.sword_world.tactics.menu import Menu
from gunbai.sword_world.tactics.prospects import Prospect

FORGOTTEN: Final[i64] = -1
NEVER: Final[i64] = -(1 << 20)
NO_SPELLS: Final[i64] = -1


@final
@mypyc_attr(acyclic=True)
class Seen:
    """One fighter, as the side sees it now."""

    def __init__(self, fighter: Fighter, look: Look) -> None:
        self.fighter: Final = fighter
        self.look = look
        self.life = 0.0
        self.incoming = 0.0  # the life that what the side has declared should take; below 0 if it heals
        self.claims: i64 = 0  # how many of the side have declared that they will close with it
        self.first_struck: i64 = NEVER  # by any of the side, in the order of action
        # As the latest `Forces` found it.
        self.fuel = 0.0  # how much of its magic it has the mind points for
        self.share = 0.0  # of its side's harm, were it free to act
        self.part = 0.0  # of the time that it takes to fell its whole side
        self.span = 1.0  # how long it should last, beside the usual on its side
        self.stake = 0.0  # of its side's strength
        self.wear = 0.0  # the part of that which wounds take as they come, the rest going only as it falls
        self.counted_as: i64 = FORGOTTEN  # the number of its look
        # What its look was found from. Each is replaced whenever it changes.
        self.numbers = fighter.numbers
        self.folded = fighter.folded


@final
@mypyc_attr(acyclic=True)
class Judgement:
    """It is handed the battle with each question: the fight holds it, and a cycle would never be freed.

    All that it keeps follows from the state, so that a copy of the fight chooses the same.
    """

    def __init__(self, battle: Battle, side: Side) -> None:
        self.looks: Final = Looks(battle, side)
        self._seen: Final[list[Seen | None]] = [None] * len(battle.fighters)
        self._menus: Final[dict[int, Menu]] = {}
        self.hears_spells = False  # an ally has declared one
        self.hears_attacks = False  # or anything else against a foe
        self.under_spells: Group = 0  # those whom foes have named in one
        self._moment: i64 = FORGOTTEN
        self.listeners_turn: i64 = 0  # in the order of action
        self.census: i64 = 0  # how often the looks have been counted
        self._heard: Group = 0
        self._touched: Group = 0  # they have something incoming

    def is_overgrown(self) -> bool:
        return len(self.looks.all) > MOST_LOOKS

    def forget_declarations(self) -> None:
        self._moment, self._heard, self.under_spells = FORGOTTEN, 0, 0
        self.hears_spells = self.hears_attacks = False
        while self._touched:
            seen = self.as_last_seen(first(self._touched))
            seen.incoming, seen.claims, seen.first_struck = 0.0, 0, NEVER
            self._touched = rest(self._touched)

    def see(self, battle: Battle, fighter: Fighter) -> Seen:
        seen = self._seen[fighter.index]
        insight = insight_into(battle, self.looks.side, fighter)
        if seen is None:
            seen = self._seen[fighter.index] = Seen(fighter, self.looks.of(battle, fighter, insight))
        elif (
            seen.numbers is not fighter.numbers
            or seen.folded is not fighter.folded
            or seen.look.insight != insight
        ):
            seen.look = self.looks.of(battle, fighter, insight)
            seen.numbers, seen.folded = fighter.numbers, fighter.folded
        seen.life = life_believed(fighter, seen.look.sheet)
        return seen

    def as_last_seen(self, index: i64) -> Seen:
        """For one who has been seen since anything last happened."""
        seen = self._seen[index]
        assert seen is not None
        return seen

    def between(self, battle: Battle, attacker: Look, target: Look) -> Matchup:
        if target.number < len(attacker.matchups):
            matchup = attacker.matchups[target.number]
            if matchup is not None:
                return matchup
        return self._match(battle, attacker, target)

    def _match(self, battle: Battle, attacker: Look, target: Look) -> Matchup:
        row = attacker.matchups
        while len(row) <= target.number:
            row.append(None)
        matchup = row[target.number] = Matchup(battle, attacker, target, self._menu(battle, attacker, target))
        return matchup

    def _menu(self, battle: Battle, caster: Look, target: Look) -> Menu:
        """One serves for all who have no spells."""
        cores = int((caster.core << 20) + target.core if caster.repertoire.castables else NO_SPELLS)
        menu = self._menus.get(cores)
        if menu is None:
            menu = self._menus[cores] = Menu(battle, self.looks.all[caster.core], self.looks.all[target.core])
        return menu

    def hear_allies(self, battle: Battle, listener: Fighter) -> None:
        """Take in what the side has declared since anyone last asked."""
        self.listeners_turn = listener.numbers.order
        moment = moment_of(battle)
        if self._moment != moment:
            self.forget_declarations()
            self._moment = moment
            self.under_spells = _named_in_spells(battle, battle.foes_in_sight(listener) & battle.waiting)
        news = without(battle.waiting & battle.side_of(listener), self._heard)
        self._heard |= news
        while news:
            ally = battle.fighters[first(news)]
            news = rest(news)
            intent = ally.declared
            self.hears_spells = self.hears_spells or intent.action is Action.CAST
            if intent.target != NOBODY:
                self._hear(battle, ally, intent, intent.target)
                if intent.action is Action.CAST:
                    for other in intent.others:
                        self._hear(battle, ally, intent, other)

    def _hear(self, battle: Battle, ally: Fighter, intent: Intent, index: i64) -> None:
        target = self.see(battle, battle.fighters[index])
        look = self.see(battle, ally).look
        matchup = self.between(battle, look, target.look)
        if intent.action is Action.CAST:
            spell = ally.sheet.spells[intent.spell]
            for prospect in matchup.menu.all:
                if prospect.spell is spell:
                    target.incoming += _life_taken(prospect, target)
                    break
        elif intent.action is not Action.MOVE:
            target.incoming += matchup.arms
            target.first_struck = max(target.first_struck, NOTHING if intent.delay else ally.numbers.order)
        self.hears_attacks = self.hears_attacks or target.incoming > 0.0
        if is_closing(ally):
            target.claims += 1
        self._touched |= target.fighter.bit


def _life_taken(prospect: Prospect, target: Seen) -> float:
    """The chance to put it out in any other way counts as that part of its life."""
    out = max(prospect.fells, prospect.holds())
    if prospect.mind > 0.0:
        drained = part_of(prospect.mind, float(mind_believed(target.fighter, target.look.sheet)))
        out = max(out, drained * drained)
    return prospect.wound + out * target.life


def _named_in_spells(battle: Battle, casters: Group) -> Group:
    named: Group = 0
    while casters:
        intent = battle.fighters[first(casters)].declared
        casters = rest(casters)
        if intent.action is Action.CAST:
            named |= intent.named()
    return named


def goes_for_target(action: Action) -> bool:
    return action is Action.ATTACK or action is Action.MOVE or action is Action.CHARGE


def is_closing(fighter: Fighter) -> bool:
    """Whether what it has declared will take it into a melee."""
    goes = goes_for_target(fighter.declared.action)
    return goes and fighter.engaged == 0 and fighter.declared.target != NOBODY


def has_room_beside(battle: Battle, foe: Seen) -> bool:
    """Once the allies who are making for it have got there."""
    return foe.claims == 0 or size(foe.fighter.engaged) + foe.claims < battle.settings.crowd_limit


def moment_of(battle: Battle) -> i64:
    """The same for all of a round's declarations, unless one of them changes something at once."""
    return (((battle.round << 24) + battle.actions) << 16) + battle.amendments
