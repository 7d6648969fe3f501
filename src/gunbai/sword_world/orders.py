"""The standing orders that a plan can give, as far as a combatant's wits and its side's knowledge go."""

from collections.abc import Iterator, Sequence
from typing import Any

from gunbai.core.group import Group, members
from gunbai.core.orders import Order
from gunbai.core.tactics import Pick, When
from gunbai.locale import translator
from gunbai.schema.aims import Aim, aim_at_weakest_ally, aims_at_foes, aims_by_name
from gunbai.sword_world.narration.actions import expansion_text, phrase, with_notes
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.rules.magic.operation import HEALS, LASTS
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.rules.magic.requirements import cost_of
from gunbai.sword_world.rules.magic.spell_numbers import needs_no_aim
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.tactic import ExpansionModel, RuleModel
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import Spell
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action, Intellect
from gunbai.sword_world.tactics.morale import is_mindless

_ = translator("sword_world")

MELEE_OPTIONS = (
    (terms.POWER_DAMAGE,),
    (terms.POWER_CRITICAL,),
    (terms.SWEEP,),
    (terms.TWO_WEAPONS,),
    (terms.AIM_HEAD,),
    (terms.AIM_HEAD, terms.POWER_DAMAGE),
    (terms.AIM_LEG,),
    (terms.AIM_ARM,),
    (terms.AIM_WEAPON,),
)
MORE_TARGETS = (2, 3, 5)
BOOSTS = (1, 3)
NOW_OR_ALWAYS = (When.ALWAYS, When.FIRST_ROUND)


def orders_for(battle: Battle, me: Fighter) -> list[Order]:
    return [] if is_mindless(me.sheet.intellect) else list(_Orders(battle, me).all())


class _Orders:
    """An animal only picks its prey and its attack. Low wits tell foes apart, and human wits use options."""

    def __init__(self, battle: Battle, me: Fighter) -> None:
        self.battle = battle
        self.me = me
        self.wording = Wording(battle)
        self.is_clever = me.sheet.intellect not in (Intellect.ANIMAL, Intellect.LOW)
        sheets = [one.sheet for one in battle.fighters]
        tells_apart = me.sheet.intellect is not Intellect.ANIMAL
        self.foes = aims_at_foes(battle, me, battle.foes_in_sight(me), sheets, tells_apart)
        self.allies = [aim_at_weakest_ally(battle, me), *aims_by_name(battle, battle.side_of(me), sheets)]

    def all(self) -> Iterator[Order]:
        yield from self._blows()
        for spell in sorted(self.me.sheet.spells, key=lambda spell: (spell.helpful, -spell.level)):
            if self._can_cast(spell):
                yield from self._castings(spell)
        if self.is_clever:
            yield from self._manoeuvres()

    def _blows(self) -> Iterator[Order]:
        me = self.me
        yield from self._at_foes(Action.ATTACK, each_first=True)
        for line in me.sheet.lines[1:]:
            if not line[0].traits & terms.MISSILE:
                yield from self._at_foes(Action.ATTACK, line[0].name)
        carried = [self.battle.items[item] for item in me.at_hand()]
        for name in dict.fromkeys(item.name for item in carried[1:] if _has_use(item.uses, missile=False)):
            yield from self._at_foes(Action.ATTACK, name)
        shots = [*(use for item in carried for use in item.uses), *(line[0] for line in me.sheet.lines)]
        if _has_use(shots, missile=True):
            yield from self._at_foes(Action.SHOOT, each_first=True)
            if self.is_clever:
                yield from self._at_foes(Action.SHOOT, options=(terms.AIM_HEAD,))
                yield from self._at_foes(Action.SHOOT, options=(terms.AIM_LEG,))

    def _manoeuvres(self) -> Iterator[Order]:
        for options in MELEE_OPTIONS:
            yield from self._at_foes(Action.ATTACK, options=options)
        yield from self._at_foes(Action.CHARGE)
        yield from self._at_foes(Action.RAM)
        for grapple in self._at_foes(Action.GRAPPLE):
            yield grapple
            for hold, text in (
                (Action.STRANGLE, _("{grapple}, and then strangle")),
                (Action.PIN, _("{grapple}, and then pin")),
            ):
                rules = (*self._order(hold).rules, *grapple.rules)
                yield Order(hold.value, rules, text.format(grapple=grapple.text), grapple.variant)
        yield self._order(Action.DEFEND, occasions=(When.ENGAGED, When.HURT, When.BELOW_HALF))
        yield self._order(Action.RESIST, occasions=NOW_OR_ALWAYS)
        yield self._order(Action.WITHDRAW, occasions=(When.ENGAGED, When.BELOW_HALF))

    def _at_foes(
        self, action: Action, using: str = "", options: tuple[int, ...] = (), each_first: bool = False
    ) -> Iterator[Order]:
        for aim in self.foes:
            is_first = aim.pick is Pick.NEAREST or (each_first and aim.pick in (None, Pick.WEAKEST))
            yield self._order(action, aim, using, options, variant=not is_first)

    def _castings(self, spell: Spell) -> Iterator[Order]:
        aims: Sequence[Aim] = self.allies if spell.helpful else self.foes
        if needs_no_aim(spell):
            if not self._rests_on_a_secret(spell, self.foes[0].group):
                yield self._order(Action.CAST, None, spell.name, occasions=NOW_OR_ALWAYS)
            return
        occasions: tuple[When, ...] = NOW_OR_ALWAYS if does(spell, LASTS) else (When.ALWAYS,)
        if spell.helpful and does(spell, HEALS):
            occasions = (When.ALLY_BELOW_HALF, When.ALLY_HURT)
        for aim in aims:
            if self._rests_on_a_secret(spell, aim.group):
                continue
            is_first = aim.pick is Pick.WEAKEST or (aim.pick is None and not spell.helpful)
            yield self._order(Action.CAST, aim, spell.name, variant=not is_first, occasions=occasions)
            if not (self.is_clever and spell.expands):
                continue
            for count in MORE_TARGETS if aim.pick else ():
                is_later = not is_first or count != MORE_TARGETS[1]
                yield self._order(Action.CAST, aim, spell.name, targets=count, variant=is_later)
            for boost in () if spell.helpful else BOOSTS:
                yield self._order(Action.CAST, aim, spell.name, boost=boost, variant=True)

    def _can_cast(self, spell: Spell) -> bool:
        """An order never casts until its caster faints."""
        cost = cost_of(self.me, spell, Intent(Action.CAST))
        return cost == 0 or cost < self.me.mind + self.me.stones

    def _rests_on_a_secret(self, spell: Spell, targets: Group) -> bool:
        """Whether it would find the weakness, or the undeath, of a foe whom the side has not identified."""
        strangers = [self.battle.fighters[index] for index in members(targets)]
        return any(
            spell.only_undead or spell.element & one.folded.weak_to
            for one in strangers
            if not self.battle.knows(self.me, one)
        )

    def _order(
        self,
        action: Action,
        aim: Aim | None = None,
        using: str = "",
        options: tuple[int, ...] = (),
        *,
        targets: int = 1,
        boost: int = 0,
        variant: bool = False,
        occasions: tuple[When, ...] = (When.ALWAYS,),
    ) -> Order:
        rules = tuple(
            RuleModel.rewritten(
                {},
                do=words.ACTIONS.name(action),
                with_=using or None,
                target=target,
                targets=targets if targets > 1 else None,
                options=[words.OPTIONS.name(option) for option in options] or None,
                expand=ExpansionModel.rewritten({}, boost=boost) if boost else None,
            )
            for target in (aim.targets if aim else (None,))
        )
        notes = [self.wording.label(terms.OPTION_NAMES[option]) for option in options]
        if targets > 1:
            notes.append(_("up to {count} targets").format(count=targets))
        if boost:
            notes.append(expansion_text("boost", boost))
        text = phrase(action.value, aim.text if aim else "", self.wording.label(using) if using else "")
        return Order(f"{action.value} {using} {options}", rules, with_notes(text, notes), variant, occasions)


def _has_use(uses: Sequence[Any], missile: bool) -> bool:
    return any(bool(use.traits & terms.MISSILE) == missile for use in uses)
