"""What is put to whoever must decide: the question, the offers, and forms for the choices beyond those."""

from collections.abc import Sequence
from operator import attrgetter

from gunbai.core.group import NOBODY, Group, members, only
from gunbai.core.tabletop.forms import Answers, Field, Form, Number, Select, SelectMany, Switch
from gunbai.core.tabletop.places import Place, on_map
from gunbai.core.tabletop.shown import Kind, Offer
from gunbai.locale import N_, translator
from gunbai.sword_world import terms, words
from gunbai.sword_world.battle import ASK_CONFIRM, ASK_COUNTER, ASK_SWITCH, Battle, Phase
from gunbai.sword_world.choice import DEFAULT, Intent, Point
from gunbai.sword_world.fighter import Fighter
from gunbai.sword_world.narration.actions import describe
from gunbai.sword_world.narration.labels import Wording, listed
from gunbai.sword_world.narration.refusals import EXPANSIONS, explain
from gunbai.sword_world.spell import Expansion
from gunbai.sword_world.terms import METRE, NO_ITEM, Action

_ = translator("sword_world")

FARTHEST = 10_000  # metres
BLANK = "\0"  # where a target's name goes

_all_but_target = attrgetter(
    *("action", "options", "others", "item", "second_item", "line", "spell", "hands", "mode", "count"),
    *("expansion", "movement", "to", "centre", "delay"),
)

QUESTIONS = {
    ASK_COUNTER: N_("A charge is coming. Counterattack?"),
    ASK_SWITCH: N_("The target is withdrawing. Switch to another?"),
    ASK_CONFIRM: N_("Go ahead as declared?"),
}
ATTACKS = (Action.ATTACK, Action.SHOOT, Action.CHARGE, Action.RAM, Action.GRAPPLE, Action.SNIPE)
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
    return battle.declaring if battle.phase is Phase.DECLARING else only(battle.decider)


def occasion(battle: Battle) -> str:
    return "declaration" if battle.phase is Phase.DECLARING else ""


def question(battle: Battle) -> str:
    return _("Declare an action.") if battle.phase is Phase.DECLARING else _(QUESTIONS[battle.question])


class _Nameless(Wording):
    def name(self, who: int) -> str:
        return BLANK


def offers(battle: Battle, intents: Sequence[Intent]) -> list[Offer]:
    """A crowd makes hundreds, so each deed is put into words once for all its targets."""
    fighter, wording, nameless = battle.fighters[battle.decider], Wording(battle), _Nameless(battle)
    deeds: dict[object, str] = {}
    made = []
    for intent in intents:
        key = (intent.target == NOBODY, _all_but_target(intent))
        if key not in deeds:
            deeds[key] = describe(nameless, fighter, intent)
        deed, targets, refusal = deeds[key], tuple(intent.targets()), battle.refusal(intent)
        is_simple = len(targets) == 1
        label = (
            deed.replace(BLANK, wording.name(targets[0])) if is_simple else describe(wording, fighter, intent)
        )
        why = "" if refusal is None else explain(wording, fighter.index, refusal)
        made.append(
            Offer(
                intent, label, deed.replace(BLANK, "…") if is_simple else label, _kind(intent), targets, why
            )
        )
    return made


def _kind(intent: Intent) -> Kind:
    plain_shot = intent.action is Action.SHOOT and not intent.options and intent.count == 1
    return Kind.USUAL if intent.plain or plain_shot else KIND_OF_ACTION.get(intent.action, Kind.GEAR)


def point(place: Place) -> Point:
    x, y = on_map(place, FARTHEST)
    return Point(round(x * METRE), round(y * METRE))


def move_to(battle: Battle, place: Place) -> Intent:
    in_melee = battle.threats_to(battle.fighters[battle.decider])
    return Intent(Action.WITHDRAW if in_melee else Action.MOVE, to=point(place))


def targets_field(battle: Battle, among: Group) -> SelectMany:
    return SelectMany(
        "targets", _("Targets"), {str(who): battle.fighters[who].name for who in members(among)}
    )


def spell_field(battle: Battle, caster: Fighter) -> Select:
    label = Wording(battle).label
    spells = {str(number): label(spell.name) for number, spell in enumerate(caster.sheet.spells)}
    return Select("spell", _("Spell"), spells)


def action_forms(battle: Battle) -> list[Form]:
    if battle.phase is not Phase.DECLARING:
        return []
    fighter = battle.fighters[battle.decider]
    timing = (Switch("delay", _("Delay to the end of the round")), Switch("reconsider", _("Ask again first")))
    forms = [Form("attack", _("Attack with options"), (*_attack_fields(battle, fighter), *timing))]
    if fighter.sheet.spells:
        forms.append(Form("spell", _("Spell with expansions"), (*_spell_fields(battle, fighter), *timing)))
    return forms


def _attack_fields(battle: Battle, fighter: Fighter) -> list[Field]:
    label = Wording(battle).label
    means = {"usual": _("as usual")}
    for item in [*fighter.in_hand(), *members(fighter.sheathed)]:
        means[f"item {item}"] = label(battle.items[item].name)
    for line, attacks in enumerate(fighter.sheet.lines):
        means[f"line {line}"] = listed([label(attack.name) for attack in attacks])
    if fighter.is_character:
        means[f"item {terms.BARE_HANDS}"] = label("bare-hands")
    return [
        Select("do", _("Action"), {action.value: words.ACTIONS.name(action) for action in ATTACKS}),
        targets_field(battle, battle.foes_in_sight(fighter)),
        Select("with", _("With"), means),
        SelectMany("options", _("Options"), {str(one): words.OPTIONS.name(one) for one in words.OPTIONS}),
    ]


def _spell_fields(battle: Battle, fighter: Fighter) -> list[Field]:
    in_sight = battle.side_of(fighter) | battle.foes_in_sight(fighter)
    fields: list[Field] = [spell_field(battle, fighter), targets_field(battle, in_sight)]
    for measure in ("range", "duration", "area", "certainty"):
        fields.append(Number(measure, f"{_(EXPANSIONS[measure])} ×", 1, 99, 1))
    return [
        *fields,
        Number("boost", f"{_(EXPANSIONS['boost'])} +", 0, 15),
        Number("count", _("Mind points to give"), 1, 9999, 1),
        Number("stone", _("Points from mana stones"), 0, 9999, None),
        Number("x", _("Centre, if not the target: x (m)"), -FARTHEST, FARTHEST, None),
        Number("y", _("Centre: y (m)"), -FARTHEST, FARTHEST, None),
    ]


def composed(battle: Battle, form: str, answers: Answers) -> Intent:
    target, *others = [int(who) for who in answers["targets"]] or [NOBODY]
    shared = {"others": tuple(others), "delay": answers["delay"], "reconsider": answers["reconsider"]}
    if form == "attack":
        means, _space, number = answers["with"].partition(" ")
        return Intent(
            Action(answers["do"]),
            target,
            sum(map(int, answers["options"])),
            item=int(number) if means == "item" else NO_ITEM,
            line=int(number) if means == "line" else DEFAULT,
            **shared,
        )
    centred = answers["x"] is not None or answers["y"] is not None
    return Intent(
        Action.CAST,
        target,
        spell=int(answers["spell"]),
        count=answers["count"],
        stone=DEFAULT if answers["stone"] is None else answers["stone"],
        expansion=Expansion(
            **{one: answers[one] for one in ("range", "duration", "area", "certainty", "boost")}
        ),
        centre=point((answers["x"] or 0, answers["y"] or 0)) if centred else None,
        **shared,
    )
