"""Events as lines of the log: one line an action, with the dice and each modifier named."""

from collections.abc import Sequence
from functools import singledispatchmethod

from gunbai.core.events import Arrived, BrokeOff, Event, FightEnded, Modifier, RoundBegan
from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY
from gunbai.locale import N_, listed, translator
from gunbai.schema.morale_words import breaking_off_text, stalemate_text
from gunbai.sword_world.narration.actions import deed
from gunbai.sword_world.narration.labels import ROLLS, Wording, in_metres
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.rules.basics.rating import FUMBLE, HIGHEST_KEY, is_critical
from gunbai.sword_world.rules.magic.dispelling import PERFECT
from gunbai.sword_world.state import events
from gunbai.sword_world.state.abilities import REGENERATION
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import NO_CRITICAL

_ = translator("sword_world")

ARROW = " → "

# What a check's failure and success mean, from the side of whoever makes it.
VERDICTS = {
    "hit": (N_("miss"), N_("hit")),
    "casting": (N_("resisted"), N_("full effect")),
    "death": (N_("failed"), N_("survives")),
    "keep-hold": (N_("the hold is broken"), N_("the hold is kept")),
    "notice": (N_("unnoticed"), N_("noticed")),
    "stay-hidden": (N_("noticed"), N_("unnoticed")),
}
PLAIN_VERDICTS = (N_("failed"), N_("passed"))
# Japanese says what the other side's roll is.
OPPOSING = {"hit": N_("{dodge}"), "casting": N_("{resistance}")}
ANY_OPPOSING = N_("{opposing}")
SHORTEST_MOVE = 50  # centimetres: a shuffle into reach is not told

FACTS = {
    "appeared": N_("{who} appears"),
    "awaits": N_("the call is heard, but the creature has yet to come"),
    "raised": N_("the corpse of {who} stirs"),
    "unanswered": N_("nothing comes"),
    "dismissed": N_("{who} is gone"),
    "wall-raised": N_("the wall rises"),
    "wall-stops": N_("the wall stops {who}"),
    "walls-cancel": N_("it meets a wall of the opposite spirit, and both vanish"),
    "cancelled": N_("cancelled"),
    "cannot-be-stunned": N_("{who} cannot be knocked out"),
    "cannot-be-toppled": N_("{who} cannot be knocked down"),
    "defenceless": N_("{who} is defenceless"),
    "died": N_("{who} dies"),
    "fails-again": N_("it fails here too"),
    "fainted": N_("{who} loses consciousness"),
    "fell": N_("{who} falls"),
    "fled": N_("{who} gets away"),
    "exposed": N_("the blow finds the weak point, and nothing is subtracted"),
    "halted": N_("{who}'s wound is seared, and will not grow back"),
    "lucky": N_("luck turns {who}'s failure into a success"),
    "reflected": N_("{who} turns the spell back on its caster"),
    "unhealing": N_("a curse keeps {who} from recovering"),
    "identified": N_("identified"),
    "immune": N_("no effect on {who}"),
    "loaded": N_("loaded"),
    "holds-on": N_("{who} keeps its hold"),
    "mirrored": N_("{who}'s mirror turns the gaze back"),
    "severed": N_("the limb with which {who} holds is severed"),
    "missile-turned": N_("the missile is turned aside"),
    "pursued": N_("a faster foe is free to give chase"),
    "revived": N_("{who} comes round, prone"),
    "spared": N_("the blow was held back"),
    "stopped": N_("stopped on the way"),
    "switched": N_("{who} turns on another foe"),
    "suffocated": N_("{who} runs out of breath, and life drops to 0"),
    "surrendered": N_("{who} is out of the fight"),
    "unchanged": N_("nothing ends on {who}"),
    "vanished": N_("{who} vanishes from the field"),
    "unidentified": N_("nobody knows what it is"),
}

POINTS = {
    "damage": N_("{amount} damage to {who} (life {left})"),
    "mind-damage": N_("{amount} damage to the mind of {who} (mind {left})"),
    "healing": N_("{who} regains {amount} (life {left})"),
    "mind-gain": N_("{who} gains {amount} mind points (mind {left})"),
    "cost": N_("costs {amount} (mind {left})"),
    "stone": N_("{amount} from mana stones ({left} left)"),
    "absorbed": N_("{amount} is absorbed ({left} left)"),
    "limb": N_("{amount} damage to the limb with which {who} holds ({left} left)"),
    "lasting": N_("it lasts {amount} rounds"),
    "jolt": N_("a force of {amount} on the weapon"),
}

PLACES = {
    "main-hand": N_("{item} is in {who}'s good hand"),
    "off-hand": N_("{item} is in {who}'s off hand"),
    "both-hands": N_("{item} is in both {who}'s hands"),
    "sheath": N_("{item} is sheathed"),
    "back": N_("{item} is on {who}'s back"),
    "ruined": N_("{who}'s {item} is ruined"),
    "ground": N_("{who}'s {item} falls to the ground"),
}

UPKEEP = {
    "chase": N_("The chase after {who} is over"),
    "cornered": N_("{who} is cornered"),
    "first-aid": N_("{who} is given first aid"),
    "joined": N_("{who} is made ready"),
    "monster-check": N_("Monster check on {who}"),
    "regenerate": N_("{who} regenerates"),
    "resist-again": N_("{who} struggles against the spell"),
    "ride": N_("{who} rides"),
    "squeeze": N_("{who} tightens its hold"),
}

SURPRISES = {
    "none": N_("neither side is surprised"),
    "party": N_("the party takes the enemies by surprise"),
    "enemies": N_("the enemies take the party by surprise"),
}

ENDINGS = {
    "party": N_("The party wins in round {rounds}."),
    "enemies": N_("The party is beaten in round {rounds}."),
    "escaped": N_("The party escapes in round {rounds}."),
    "draw": N_("Both sides are beaten at once in round {rounds}: a draw."),
}

OPENS_A_LINE = (
    events.Acted,
    events.Upkeep,
    events.SurpriseSettled,
    events.StepEnded,
    RoundBegan,
    Arrived,
    BrokeOff,
    FightEnded,
)


def dice_text(dice: tuple[int, ...]) -> str:
    return f"2D[{','.join(map(str, dice))}]"


class Narrator(Wording):
    def lines(self, log: Sequence[Event]) -> list[str]:
        return [line for group in grouped(log) if (line := self.line(group))]

    def line(self, group: list[Event]) -> str:
        text = ""
        for event in group:
            clause = self.clause(event)
            if clause and text:
                text += _joint(event)
            text += clause
        return text

    def modifiers(self, modifiers: Sequence[Modifier]) -> str:
        named = _(" {amount} ({label})")
        return "".join(
            named.format(amount=f"{one.amount:+}", label=self.label(one.label)) for one in modifiers
        )

    def summed(self, parts: Sequence[Modifier], result: str) -> str:
        """`result`, after the parts that add up to it."""
        text = self.modifiers(parts).strip().removeprefix("+")
        return _("{parts}: {result}").format(parts=text, result=result) if text else result

    def effect_change(self, who: int, label: str, begins: bool) -> str:
        template = _("{who}: {label}") if begins else _("{who}: “{label}” ends")
        return template.format(who=self.name(who), label=label)

    def score(self, score: events.Score, fixed: str = "{number}") -> str:
        """Japanese names the result: 達成値 if it was rolled, or else as `fixed` says."""
        base = f"{score.base:+}" if score.base else ""
        start = dice_text(score.dice) + base if score.dice else str(score.base)
        worked = start + self.modifiers(score.modifiers)
        result = _("{total}").format(total=score.total) if score.dice else fixed.format(number=score.total)
        return result if worked == str(score.total) else f"{worked} = {result}"

    def _against(self, event: events.Checked) -> str:
        target = _("{number}")
        if event.opponent is None:
            return target.format(number=event.target_number)
        score = self.score(event.opponent, target)
        if not event.opponent.dice:
            return score
        named = _(OPPOSING.get(event.purpose, ANY_OPPOSING))
        return named.format(opposing=score, dodge=score, resistance=score)

    @singledispatchmethod
    def clause(self, event: Event) -> str:
        return ""

    @clause.register
    def _round(self, event: RoundBegan) -> str:
        return _("— Round {number} —").format(number=event.number)

    @clause.register
    def _arrived(self, event: Arrived) -> str:
        return _("{who} joins the fight").format(who=self.name(event.who))

    @clause.register
    def _broke_off(self, event: BrokeOff) -> str:
        return breaking_off_text(event, self.name)

    @clause.register
    def _ending(self, event: FightEnded) -> str:
        if event.stalemate:
            return stalemate_text(event.rounds)
        ending = (
            N_("Nothing is decided after round {rounds}: a draw.")
            if event.timed_out
            else ENDINGS[event.outcome]
        )
        return _(ending).format(rounds=event.rounds)

    @clause.register
    def _acted(self, event: events.Acted) -> str:
        return _("{who}: {deed}").format(who=self.name(event.who), deed=deed(self, event))

    @clause.register
    def _upkeep(self, event: events.Upkeep) -> str:
        return _(UPKEEP[event.what]).format(who=self.name(event.who))

    @clause.register
    def _triggered(self, event: events.Triggered) -> str:
        template = _(UPKEEP["regenerate"]) if event.label == REGENERATION else _("{who}'s {label}")
        return template.format(who=self.name(event.who), label=self.label(event.label))

    @clause.register
    def _surprise(self, event: events.SurpriseSettled) -> str:
        result = _(SURPRISES[event.winner])
        if not event.scores:
            return _("Surprise: {result}").format(result=result)
        ours, theirs = event.scores
        return _(
            "Surprise: {scout} {ours} vs {monster} {theirs}, a margin of {margin} "
            "(under {low} or over {high} decides): {result}"
        ).format(
            scout=self.name(ours.who),
            ours=self.score(ours),
            monster=self.name(theirs.who),
            theirs=self.score(theirs),
            margin=f"{ours.total - theirs.total:+}",
            low=f"{event.low:+}",
            high=f"{event.high:+}",
            result=result,
        )

    @clause.register
    def _thwarted(self, event: events.Thwarted) -> str:
        refusal = Refusal(Why[event.reason], event.who, event.thing, event.needed, event.actual)
        return _("lost: {reason}").format(reason=explain(self, event.actor, refusal))

    @clause.register
    def _moved(self, event: events.Moved) -> str:
        if event.centimetres < SHORTEST_MOVE:
            return ""
        return _("moves {length}").format(length=in_metres(round(event.centimetres, -1)))

    @clause.register
    def _rested(self, event: events.Rested) -> str:
        return _("A day passes.") if event.days == 1 else _("{days} days pass.").format(days=event.days)

    @clause.register
    def _engaged(self, event: events.Engaged) -> str:
        foes = listed([self.name(foe) for foe in event.foes])
        return _("{who} engages {foes}").format(who=self.name(event.who), foes=foes)

    @clause.register
    def _reached(self, event: events.Reached) -> str:
        if not event.using:
            return _("on {who}").format(who=self.name(event.target))
        return _("{means} at {who}").format(means=self.label(event.using), who=self.name(event.target))

    @clause.register
    def _strayed(self, event: events.Strayed) -> str:
        if event.victim == NOBODY:
            return _("into the grapple 1D[{die}]: no opening").format(die=event.die)
        return _("into the grapple 1D[{die}]: at {who}").format(die=event.die, who=self.name(event.victim))

    @clause.register
    def _checked(self, event: events.Checked) -> str:
        verdict = _(VERDICTS.get(event.purpose, PLAIN_VERDICTS)[event.success])
        if event.automatic:
            verdict = _("{verdict} (automatic)").format(verdict=verdict)
        roll = _(ROLLS[event.purpose])
        if event.purpose not in ("hit", "casting"):
            roll = _("{who}'s {roll}").format(who=self.name(event.actor.who), roll=roll)
        elif not event.actor.dice:
            roll = _("attack points") if event.purpose == "hit" else _("magic strength")
        if event.opponent is None and not event.target_number:
            return _("{roll} {score}: {verdict}").format(
                roll=roll, score=self.score(event.actor), verdict=verdict
            )
        return _("{roll} {score} vs {against}: {verdict}").format(
            roll=roll, score=self.score(event.actor), against=self._against(event), verdict=verdict
        )

    @clause.register
    def _casting_rolled(self, event: events.CastingRolled) -> str:
        verdict = _("it works") if event.success else _("it fails")
        return _("{roll} {score}: {verdict}").format(
            roll=_(ROLLS["casting"]), score=dice_text(event.dice), verdict=verdict
        )

    @clause.register
    def _chance_rolled(self, event: events.ChanceRolled) -> str:
        template = (
            _("{who}'s {label} 1D[{die}]: ready")
            if event.success
            else _("{who}'s {label} 1D[{die}]: not this round")
        )
        return template.format(who=self.name(event.who), label=self.label(event.label), die=event.die)

    @clause.register
    def _opposed(self, event: events.Opposed) -> str:
        template = (
            _("total {total} vs {needed} for “{label}”: overcome")
            if event.success
            else _("total {total} vs {needed} for “{label}”: it holds")
        )
        needed = _("double sixes") if event.needed == PERFECT else event.needed
        return template.format(total=event.total, needed=needed, label=self.label(event.label))

    @clause.register
    def _strike_rolled(self, event: events.StrikeRolled) -> str:
        roll = sum(event.dice)
        if event.first and roll == FUMBLE:
            result = _("{dice}: double ones, nothing").format(dice=dice_text(event.dice))
        else:
            result = _("{dice} gives {points}").format(dice=dice_text(event.dice), points=event.points)
        if is_critical(roll, event.critical):
            result = _("{result}, critical!").format(result=result)
        if not event.first:
            return result
        key = self._worked(event.key, event.key_modifiers)
        if not 0 <= event.key <= HIGHEST_KEY:
            key = _("{key}, read as {row}").format(key=key, row=0 if event.key < 0 else HIGHEST_KEY)
        if event.purpose == "healing":
            return _("healing (key {key}) {result}").format(key=key, result=result)
        critical = (
            _("none")
            if event.critical >= NO_CRITICAL
            else self._worked(event.critical, event.critical_modifiers)
        )
        return _("strike (key {key}, critical {critical}) {result}").format(
            key=key, critical=critical, result=result
        )

    def _worked(self, total: int, modifiers: Sequence[Modifier]) -> str:
        base = total - sum(modifier.amount for modifier in modifiers)
        return f"{base}{self.modifiers(modifiers)} = {total}" if modifiers else str(total)

    @clause.register
    def _armor_rolled(self, event: events.ArmorRolled) -> str:
        if sum(event.dice) == FUMBLE:
            return _("armour {dice}: double ones, nothing is subtracted").format(dice=dice_text(event.dice))
        return _("armour (key {key}) {dice} gives {points}").format(
            key=event.key, dice=dice_text(event.dice), points=event.points
        )

    @clause.register
    def _rolled(self, event: events.Rolled) -> str:
        return f"{_(ROLLS[event.purpose])} {dice_text(event.dice)}"

    @clause.register
    def _points_changed(self, event: events.PointsChanged) -> str:
        result = _(POINTS[event.what]).format(who=self.name(event.who), amount=event.amount, left=event.left)
        return self.summed(event.parts, result)

    @clause.register
    def _effect_changed(self, event: events.EffectChanged) -> str:
        label = self.label(event.label)
        if event.label in ("aiming", "loading", "strangled") and event.begins:
            label = _("{label}, round {number}").format(label=label, number=event.value)
        elif event.label == "knocked-out" and event.value:
            label = _("{label} for {number} minutes").format(label=label, number=event.value)
        elif event.label in ("entangled", "seized", "latched") and event.begins:
            label = _("{label}, {number} to break free").format(label=label, number=event.value)
        return self.effect_change(event.who, label, event.begins)

    @clause.register
    def _item_moved(self, event: events.ItemMoved) -> str:
        return _(PLACES[event.place]).format(who=self.name(event.who), item=self.label(event.item))

    @clause.register
    def _befell(self, event: events.Befell) -> str:
        return _(FACTS[event.what]).format(who=self.name(event.who))


def grouped(log: Sequence[Event]) -> list[list[Event]]:
    """The events of each line."""
    groups: list[list[Event]] = []
    for event in log:
        if not groups or isinstance(event, OPENS_A_LINE) or isinstance(groups[-1][0], RoundBegan):
            groups.append([])
        groups[-1].append(event)
    return groups


def _joint(event: Event) -> str:
    """A new blow or target stands apart from the last; everything else follows from what came before."""
    return " | " if isinstance(event, events.Reached | events.Triggered) else ARROW
