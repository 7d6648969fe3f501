"""The opening of a line of the log, and the label of a choice."""

from collections import Counter

from gunbai.locale import N_, listed, translator
from gunbai.sword_world.narration.labels import EXPANSIONS, Wording, in_metres
from gunbai.sword_world.rules.sequence.action_events import action_event
from gunbai.sword_world.schema import words
from gunbai.sword_world.state.events import Acted
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.terms import Action

_ = translator("sword_world")

DEEDS = {
    "attack": N_("attack {targets} with {means}"),
    "shoot": N_("shoot at {targets} with {means}"),
    "snipe": N_("take aim at {targets}"),
    "reload": N_("load {means}"),
    "run-up": N_("charge towards {targets}"),
    "charge": N_("strike {targets} with a charge of {means}"),
    "ram": N_("ram {targets} with {means}"),
    "grapple": N_("grapple {targets}"),
    "strangle": N_("strangle {targets} with {means}"),
    "pin": N_("pin {targets}"),
    "escape": N_("try to break free"),
    "cast": N_("cast {means} on {targets}"),
    "sing": N_("sing {means}"),
    "defend": N_("defend (防御専念)"),
    "resist": N_("brace against magic (抵抗専念)"),
    "move": N_("close with {targets}"),
    "withdraw": N_("withdraw"),
    "flee": N_("flee"),
    "stand": N_("stand up and ready {means}"),
    "draw": N_("draw {means}"),
    "sheathe": N_("sheathe {means}"),
    "pass": N_("pass {means} to the other hand"),
    "regrip": N_("change grip on {means}"),
    "pick-up": N_("pick up {means}"),
    "swap": N_("swap {means}"),
    "sling": N_("put {means} on the back"),
    "unsling": N_("take {means} from the back"),
    "wait": N_("wait"),
    "sing-on": N_("keep singing"),
    "concentrate": N_("keep concentrating"),
    "surrender": N_("surrender"),
    "drop": N_("drop {means}"),
    "fight-as": N_("fight as a {means}"),
    "proceed": N_("go ahead as declared"),
    "cancel": N_("cancel the declared action"),
    "counter": N_("counterattack {targets} with {means}"),
    "switch": N_("switch to {targets}"),
}
WITHOUT_TARGETS = {"cast": N_("cast {means}"), "move": N_("move")}
WITHOUT_MEANS = {
    "attack": N_("attack {targets}"),
    "shoot": N_("shoot at {targets}"),
    "charge": N_("charge {targets}"),
    "counter": N_("counterattack {targets}"),
    "ram": N_("ram {targets}"),
    "stand": N_("stand up"),
    "reload": N_("load"),
}


def phrase(action: str, targets: str, means: str) -> str:
    template = DEEDS[action]
    if not targets:
        template = WITHOUT_TARGETS.get(action, template)
    if not means:
        template = WITHOUT_MEANS.get(action, template)
    return _(template).format(targets=targets, means=means)


def deed(wording: Wording, acted: Acted, details: list[str] | None = None) -> str:
    """What is done, without who does it."""
    targets = listed([wording.name(target) for target in dict.fromkeys(acted.targets)])
    text = phrase(acted.action, targets, _means(wording, acted.using))
    notes = [
        *map(wording.label, acted.options),
        *(expansion_text(one.label, one.amount) for one in acted.expansions),
        *(details or []),
        *([_("delayed")] if acted.delayed else []),
    ]
    return with_notes(text, notes)


def expansion_text(measure: str, amount: int) -> str:
    return f"{_(EXPANSIONS[measure])} {'+' if measure == 'boost' else '×'}{amount}"


def with_notes(text: str, notes: list[str]) -> str:
    return _("{text} ({notes})").format(text=text, notes=listed(notes)) if notes else text


def describe(wording: Wording, fighter: Fighter, intent: Intent) -> str:
    details = []
    if intent.mode and intent.action is not Action.FIGHT_AS:
        details.append(words.MODES.label(intent.mode))
    if intent.hands == 2:
        details.append(wording.label("two-handed"))
    if intent.count > 1:
        details.append(f"×{intent.count}")
    if intent.movement is not None:
        details.append(words.MOVEMENTS.name(intent.movement))
    if intent.to is not None:
        details.append(_("to {place}").format(place=_place(intent.to)))
    if intent.centre is not None:
        details.append(_("centred on {place}").format(place=_place(intent.centre)))
    return deed(wording, action_event(wording.battle, fighter, intent), details)


def _place(point: Point) -> str:
    return f"[{in_metres(point.x)}, {in_metres(point.y)}]"


def _means(wording: Wording, using: tuple[str, ...]) -> str:
    """A hydra's nine heads are named once."""
    times = Counter(using)
    if len(times) == 1 and len(using) > 3:
        return f"{wording.label(using[0])} ×{len(using)}"
    return listed([wording.label(means) for means in using])
