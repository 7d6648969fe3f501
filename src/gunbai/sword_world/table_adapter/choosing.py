"""What is put to whoever must decide: the question, and the choices on offer."""

from collections.abc import Sequence
from functools import cache, partial
from operator import attrgetter

from gunbai.core.group import NOBODY, Group, has, members, only
from gunbai.core.table_contract.shown import Kind, Offer, SpellListing
from gunbai.locale import translator
from gunbai.sword_world.narration.actions import describe
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.rules.magic.operations import asks_for_points
from gunbai.sword_world.rules.magic.requirements import cost_of
from gunbai.sword_world.rules.sequence.turn import aims_at_the_newly_lulled
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.spell_book import plain_name
from gunbai.sword_world.state.battle import ASK_COUNTER, ASK_SWITCH, Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import COMPELLED, CONCENTRATING, Action, School
from gunbai.sword_world.table_adapter.composing import ATTACKS

_ = translator("sword_world")

BLANK = "\0"  # where a target's name goes

_all_but_target = attrgetter(
    *("action", "options", "others", "item", "second_item", "line", "spell", "hands", "mode", "count"),
    *("expansion", "movement", "to", "centre", "delay"),
)

WITHOUT_LEVELS = (School.INNATE, School.SONG, School.COMMON)
KINDS = {
    Kind.USUAL: (Action.PROCEED, Action.COUNTER, Action.SWITCH),
    Kind.ATTACK: (*ATTACKS, Action.STRANGLE, Action.PIN),
    Kind.MAGIC: (Action.CAST,),
    Kind.MOVE: (Action.MOVE, Action.WITHDRAW, Action.FLEE, Action.STAND, Action.ESCAPE),
    Kind.OTHER: (Action.DEFEND, Action.RESIST, Action.WAIT, Action.SURRENDER, Action.CANCEL, Action.FIGHT_AS),
}
KIND_OF_ACTION = {action: kind for kind, actions in KINDS.items() for action in actions}


def deciders(battle: Battle) -> Group:
    if battle.decider == NOBODY:
        return 0
    if battle.phase is Phase.DECLARING:
        return battle.declaring | battle.declaring_next
    return only(battle.decider)


def compelled(battle: Battle) -> Group:
    return sum(only(who) for who in members(battle.affected) if battle.fighters[who].conditions & COMPELLED)


def occasion(battle: Battle) -> str:
    return "declaration" if battle.phase is Phase.DECLARING else ""


def is_free(intent: Intent) -> bool:
    return intent.action in (Action.DROP, Action.FIGHT_AS)


def question(battle: Battle) -> str:
    """It names nobody, since the players may be shown it."""
    if battle.phase is Phase.DECLARING:
        return _("Declare an action.")
    if battle.question == ASK_COUNTER:
        return _("A charge is coming. Counterattack?")
    fighter = battle.fighters[battle.decider]
    if battle.question == ASK_SWITCH:
        if has(battle.runners, fighter.declared.target):
            return _("The target is withdrawing. Switch to another?")
        return _("Another foe has closed in and bars the way to the target. Switch to that foe?")
    if aims_at_the_newly_lulled(battle, fighter.declared):
        return _("A target has just been put to sleep, dazed or confused. Go ahead as declared?")
    return _("This was declared with a second look in mind. As things now stand, go ahead as declared?")


class _Nameless(Wording):
    def name(self, who: int) -> str:
        return BLANK


def offers(battle: Battle, intents: Sequence[Intent]) -> list[Offer]:
    """A crowd makes hundreds, so each deed is put into words once for all its targets."""
    fighter, wording, nameless = battle.fighters[battle.decider], Wording(battle), _Nameless(battle)
    deeds: dict[object, str] = {}
    listing = cache(partial(_listing, wording, fighter))
    made = []
    for intent in intents:
        key = (intent.target == NOBODY, _all_but_target(intent))
        if key not in deeds:
            deeds[key] = describe(nameless, fighter, intent)
        deed, targets, refusal = deeds[key], tuple(intent.targets()), battle.refusal(intent)
        if len(targets) == 1:
            label, deed = deed.replace(BLANK, wording.name(targets[0])), deed.replace(BLANK, "…")
        else:
            label = deed = describe(wording, fighter, intent)
        why = "" if refusal is None else explain(wording, fighter.index, refusal)
        kind, is_a_spell = _kind(intent), 0 <= intent.spell < len(fighter.sheet.spells)
        if intent.action is Action.WAIT and fighter.conditions & CONCENTRATING:
            kind = Kind.USUAL
        made.append(
            Offer(intent, label, deed, kind, targets, why, listing(intent.spell) if is_a_spell else None)
        )
    return made


def _listing(wording: Wording, caster: Fighter, number: int) -> SpellListing:
    spell = caster.sheet.spells[number]
    name = wording.label(spell.name)
    family = plain_name(name)
    return SpellListing(
        name,
        family,
        form=name.removeprefix(family).strip(" ()（）"),
        school=words.SCHOOLS.label(spell.school).capitalize().removesuffix("魔法"),
        level=0 if spell.school in WITHOUT_LEVELS else spell.level,
        cost=cost_of(caster, spell, Intent(Action.CAST, spell=number)),
        known_as=(name, spell.name, spell.english),
        composer="spell",
        answers=(("spell", str(number)),),
        asks=asks_for_points(spell),
    )


def _kind(intent: Intent) -> Kind:
    plain_shot = intent.action is Action.SHOOT and not intent.options and intent.count == 1
    return Kind.USUAL if intent.plain or plain_shot else KIND_OF_ACTION.get(intent.action, Kind.GEAR)
