# gunbai: compiled
"""Tactics written as a list of rules: the first whose conditions hold and whose action is legal is taken."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, members, only
from gunbai.core.tactics import Pick, Style, all_hold, pick, within_help
from gunbai.sword_world.rules.basics.positions import within
from gunbai.sword_world.rules.combat.chase import flight_refusal
from gunbai.sword_world.rules.magic.operation import LASTS
from gunbai.sword_world.rules.magic.operations import cures, does, lead_of
from gunbai.sword_world.rules.magic.requirements import cost_of, paid_from_stones
from gunbai.sword_world.rules.magic.spell_numbers import extent_of, is_area, needs_no_aim
from gunbai.sword_world.rules.sequence.legality import is_answer
from gunbai.sword_world.state.abilities import Spell
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Intent
from gunbai.sword_world.state.sheet import Rule
from gunbai.sword_world.state.terms import NO_ITEM, SWEEP, Action
from gunbai.sword_world.tactics.basic import basic_target, is_legal


def ruled_choice(battle: Battle, fighter: Fighter, rules: tuple[Rule, ...]) -> Intent | None:
    for rule in rules:
        timely = is_answer(rule.intent.action) != (battle.phase is Phase.DECLARING)
        if timely and all_hold(rule.when, battle, fighter):
            intent = _unless_lapsed(battle, fighter, rule)
            if (
                intent is not None
                and is_legal(battle, fighter, intent)
                and not _is_unwise(battle, fighter, intent)
            ):
                return intent
    return None


def open_to_cancelling(battle: Battle, fighter: Fighter, chosen: Intent) -> Intent:
    """One with a rule for cancelling must be asked again at its turn."""
    if battle.phase is Phase.DECLARING:
        for rule in fighter.sheet.rules:
            if rule.intent.action is Action.CANCEL:
                return chosen.to_be_confirmed()
    return chosen


def _unless_lapsed(battle: Battle, fighter: Fighter, rule: Rule) -> Intent | None:
    """The rule's action, less any named target who is out or on whom it would be wasted."""
    intent = intent_of(battle, fighter, rule)
    if rule.intent.target == NOBODY:
        finds_nobody = rule.target is not None and intent.target == NOBODY and intent.centre is None
        return None if finds_nobody and _takes_target(fighter, intent, rule) else intent
    spell = _spell_of(fighter, intent)
    left: list[int] = []
    for index in intent.targets():
        target = battle.fighters[index]
        is_out = not battle.standing & target.bit and target.side is not fighter.side
        if not is_out and (spell is None or not _is_wasted_on(battle, fighter, spell, target)):
            left.append(index)
    return intent.aimed_at(left[0], tuple(left[1:])) if left else None


def _is_wasted_on(battle: Battle, caster: Fighter, spell: Spell, target: Fighter) -> bool:
    """It would change nothing, now or once an ally has cast what it has declared."""
    return lead_of(spell).is_idle(battle, spell, target) or is_declared_on(battle, caster, spell, target)


def is_declared_on(battle: Battle, caster: Fighter, spell: Spell, target: Fighter) -> bool:
    """Whether an ally has just declared the same effect on the target, or a cure for the same ill."""
    for ally in battle.comrades(caster):
        if ally is not caster and battle.waiting & ally.bit:
            declared = _spell_of(ally, ally.declared)
            if (
                declared is not None
                and _is_meant_for(ally, declared, target)
                and _repeats(spell, declared, target)
            ):
                return True
    return False


def _is_meant_for(caster: Fighter, declared: Spell, target: Fighter) -> bool:
    """A song that is resisted is worth a second singer, since each is a fresh roll."""
    if declared.helpful and needs_no_aim(declared) and is_area(declared):
        return within(target, caster.x, caster.y, extent_of(declared, caster.declared))
    return caster.declared.names(target.index)


def _repeats(spell: Spell, declared: Spell, target: Fighter) -> bool:
    effect = spell.effect
    if effect is None or not does(spell, LASTS):
        cured = [active.effect for active in target.effects if cures(spell, active.effect)]
        return any(cures(declared, ill) for ill in cured)
    is_alike = declared.effect is not None and declared.effect.label == effect.label
    return is_alike and not (effect.stacks or effect.tightens)


def _is_unwise(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """Only a list that falls back on `basic` casts until it faints."""
    if intent.action is Action.CAST:
        return fighter.sheet.style is not Style.BASIC and would_faint(fighter, intent)
    return _runs_in_vain(battle, fighter, intent)


def would_faint(caster: Fighter, intent: Intent) -> bool:
    cost = cost_of(caster, caster.sheet.spells[intent.spell], intent)
    return cost > 0 and cost - paid_from_stones(caster, intent, cost) >= caster.mind


def is_casting_its_last(fighter: Fighter) -> bool:
    """Whether the spell that it has declared would now make it faint."""
    return fighter.declared.action is Action.CAST and would_faint(fighter, fighter.declared)


def _runs_in_vain(battle: Battle, fighter: Fighter, intent: Intent) -> bool:
    """One at bay would only be run down again."""
    return intent.action is Action.WITHDRAW and flight_refusal(battle, fighter) is not None


def intent_of(battle: Battle, fighter: Fighter, rule: Rule) -> Intent:
    """A rule with its items found and its targets picked: legal if it can be, else as near as it comes."""
    intent = _with_items(battle, fighter, rule)
    if intent.options & SWEEP and intent.others:  # whoever sweeps has no say in who is in front
        intent = intent.aimed_at(intent.target)
    if intent.target != NOBODY or intent.centre is not None or not _takes_target(fighter, intent, rule):
        return intent
    among = _possible_targets(battle, fighter, intent)
    first_choice = intent
    while among:
        target = _pick(battle, fighter, rule, among)
        if target == NOBODY:
            break
        among &= ~only(target)
        aimed = intent.aimed_at(target)
        if is_legal(battle, fighter, aimed):
            return _with_more_targets(battle, fighter, rule, aimed, among)
        if first_choice is intent:
            first_choice = aimed
    return first_choice


def _pick(battle: Battle, fighter: Fighter, rule: Rule, among: Group) -> i64:
    """A rule that names no target takes `basic`'s among foes, and the weakest among allies."""
    if rule.target is not None:
        return pick(rule.target, battle, fighter, among)
    if among & battle.side_of(fighter):
        return pick(Pick.WEAKEST, battle, fighter, among)
    usual = basic_target(battle, fighter)
    return usual if usual != NOBODY and among & only(usual) else pick(Pick.NEAREST, battle, fighter, among)


def _with_more_targets(battle: Battle, fighter: Fighter, rule: Rule, intent: Intent, among: Group) -> Intent:
    while among and len(intent.others) + 1 < rule.targets and not intent.options & SWEEP:
        target = _pick(battle, fighter, rule, among)
        if target == NOBODY:
            break
        among &= ~only(target)
        wider = intent.aimed_at(intent.target, (*intent.others, target))
        if is_legal(battle, fighter, wider):
            intent = wider
    return intent


def _spell_of(fighter: Fighter, intent: Intent) -> Spell | None:
    return (
        fighter.sheet.spells[intent.spell]
        if intent.action is Action.CAST and intent.spell != DEFAULT
        else None
    )


def _takes_target(fighter: Fighter, intent: Intent, rule: Rule) -> bool:
    match intent.action:
        case Action.ATTACK | Action.SHOOT | Action.SNIPE | Action.CHARGE | Action.RAM | Action.GRAPPLE:
            return True
        case Action.COUNTER | Action.SWITCH:
            return True
        case Action.MOVE:
            return intent.to is None
        case Action.CAST:
            spell = _spell_of(fighter, intent)
            return spell is not None and not needs_no_aim(spell)
        case _:
            return intent.action is Action.RESIST and rule.target is not None


def _possible_targets(battle: Battle, fighter: Fighter, intent: Intent) -> Group:
    """Foes in sight, or allies for a helpful spell; but nobody on whom the spell would be wasted."""
    spell = _spell_of(fighter, intent)
    among = battle.foes_in_sight(fighter)
    if spell is None:
        return among
    if spell.helpful:
        among = 0
        for ally in within_help(battle, battle.side_of(fighter)):
            among |= ally.bit
    for index in members(among):
        if _is_wasted_on(battle, fighter, spell, battle.fighters[index]):
            among &= ~only(index)
    return among


def _with_items(battle: Battle, fighter: Fighter, rule: Rule) -> Intent:
    intent = rule.intent
    action = intent.action
    names = list(rule.using)
    if not names and _needs_item(action):
        names.append("")
    if not names:
        return intent
    if action is Action.SWAP and len(names) == 1:
        names.insert(0, "")
    item = _find_item(battle, fighter, names[0], action, NO_ITEM)
    second: i64 = NO_ITEM
    if len(names) > 1:
        second = _find_item(battle, fighter, names[1], Action.DRAW if action is Action.SWAP else action, item)
    return intent.armed_with(item, second, intent.line)


def _needs_item(action: Action) -> bool:
    match action:
        case Action.DROP | Action.DRAW | Action.SHEATHE | Action.PASS | Action.REGRIP:
            return True
        case _:
            return (
                action is Action.PICK_UP
                or action is Action.SWAP
                or action is Action.SLING
                or action is Action.UNSLING
            )


def _find_item(battle: Battle, fighter: Fighter, name: str, action: Action, taken: i64) -> i64:
    """The item of that name where the action would look for it, or else anywhere. "" is any name."""
    ground = [dropped.item for dropped in battle.ground]
    if action is Action.PICK_UP:
        own = fighter.first_weapon
        likely = [item for item in ground if item == own] + ground
    elif action is Action.DRAW or action is Action.STAND:
        likely = members(fighter.sheathed)
    else:
        likely = members(fighter.slung) if action is Action.UNSLING else fighter.in_hand()
    if name:
        likely += fighter.in_hand() + members(fighter.sheathed | fighter.slung) + ground
        likely += members(only(len(battle.items)) - 1)
    for item in likely:
        if item != taken and (not name or battle.items[item].name == name):
            return item
    return NO_ITEM
