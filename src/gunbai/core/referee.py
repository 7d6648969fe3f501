"""A fight that a person steps through: choices are checked, events are kept, and errors change nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from gunbai.core.combatant import Combatant
from gunbai.core.dice import Dice, DiceError, DiceWanted, ScriptedDice, SeededDice, fresh_seed
from gunbai.core.events import Event, RoundBegan
from gunbai.core.fight import Choice, Fight, Outcome, Refusal
from gunbai.core.game import Encounter
from gunbai.core.group import NOBODY
from gunbai.core.itinerary import SCENE_ROLL
from gunbai.core.round_sections import round_sections
from gunbai.locale import translator

_ = translator("core")


class IllegalChoice(ValueError):
    """The rules forbid the choice. The message says why, in the player's terms."""

    def __init__(self, message: str, refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.refusal = refusal


class Referee:
    def __init__(
        self,
        encounter: Encounter,
        dice: Dice | Sequence[int | Sequence[int]] | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        """`dice` may be throws, such as `[(3, 4), 12]`. When they run out, a `seed` carries on if given."""
        if dice is None:
            dice = SeededDice(fresh_seed() if seed is None else seed)
        elif not isinstance(dice, Dice):
            dice = ScriptedDice(dice, None if seed is None else SeededDice(seed))
        self.game = encounter.game
        self.title = encounter.title
        opening = encounter.single().opening
        self.fight: Fight = opening.copy(dice).paced_like(opening)
        self.fight.log.listening = True
        self.events: list[Event] = []

    @property
    def over(self) -> bool:
        return self.fight.outcome is not Outcome.UNDECIDED

    @property
    def combatants(self) -> list[Combatant]:
        return self.fight.everyone()

    @property
    def decider(self) -> Combatant | None:
        """Who must decide now; None when the fight can `step`, or is over."""
        return None if self.fight.decider == NOBODY else self.fight.combatant(self.fight.decider)

    @property
    def unused_dice(self) -> list[list[int]]:
        """The scripted throws that no roll has asked for yet."""
        return self.fight.dice.throws if isinstance(self.fight.dice, ScriptedDice) else []

    def legal_choices(self) -> list[Choice]:
        return [] if self.decider is None else self.fight.legal_choices()

    def describe(self, choice: Choice) -> str:
        return self.game.describe(self.fight, choice)

    def why_not(self, choice: Choice) -> str | None:
        try:
            self._check(choice)
        except IllegalChoice as error:
            return str(error)
        return None

    def apply(self, choice: Choice) -> list[Event]:
        self._check(choice)
        return self.atomically(lambda: self.fight.take(choice))

    def choose(self, do: str, using: str | None = None, **words: Any) -> list[Event]:
        """Apply a choice given in a tactic rule's words; `using` is its `with`."""
        self._check_somebody_decides()
        if using is not None:
            words["with"] = using
        return self.apply(self.game.choice(self.fight, {"do": do, **words}))

    def cancel(self, who: Combatant) -> list[Event]:
        """Give up the action that `who` has declared, at any time before it is carried out."""
        if self.over or not self.fight.may_cancel(who.index):
            raise IllegalChoice(_("{name} has no declared action to cancel.").format(name=who.name))
        return self.atomically(lambda: self.fight.cancel(who.index))

    def step(self) -> list[Event]:
        """Make one move. Whoever must decide follows their tactic."""
        return [] if self.over else self.atomically(self.fight.advance)

    def run(self) -> list[Event]:
        """Step until somebody must decide or the fight is over."""
        start = len(self.events)
        while not self.over and self.decider is None:
            self.step()
        return self.events[start:]

    def play_out(self) -> list[Event]:
        """Finish the fight by the tactics."""
        start = len(self.events)
        while not self.over:
            self.step()
        return self.events[start:]

    def narrate(self, events: Sequence[Event] | None = None) -> list[str]:
        events = self.events if events is None else events
        sections = round_sections(self.game.narrate(self.fight, events), self.round_headings(events))
        return [line for section in sections for line in (section.heading, *section.lines) if line]

    def round_headings(self, events: Sequence[Event]) -> dict[str, int]:
        """The line with which the game opens each round of `events`, and that round."""
        began = [event for event in events if isinstance(event, RoundBegan)]
        return {line: event.number for event in began for line in self.game.narrate(self.fight, [event])}

    def as_json(self) -> dict[str, Any]:
        """The fight so far. Events name combatants by their place in `combatants`."""
        return {
            "game": self.game.key,
            "title": self.title,
            "outcome": self.fight.outcome.value,
            "rounds": self.fight.round,
            "combatants": [
                {
                    "name": one.name,
                    "side": one.side.value,
                    "life": one.life,
                    "mind": one.mind,
                    "standing": bool(self.fight.standing & one.bit),
                    "dead": one.dead,
                }
                for one in self.combatants
            ],
            "events": [event.as_json() for event in self.events],
            "lines": self.narrate(),
        }

    def explain_dice(self, error: DiceError) -> str:
        """Whose roll the scripted dice could not give, and what it is for."""
        wording = _("{purpose} ({dice})") if error.who == NOBODY else _("{name}'s {purpose} ({dice})")
        roll = wording.format(
            name="" if error.who == NOBODY else self.fight.combatant(error.who).name,
            purpose=_("whether a scene happens")
            if error.purpose == SCENE_ROLL
            else self.game.roll_name(error.purpose),
            dice=f"{error.count}D{error.sides}",
        )
        if isinstance(error, DiceWanted):
            return _("The dice have run out. The next roll is: {roll}.").format(roll=roll)
        return _("The next number given cannot be the result of: {roll}.").format(roll=roll)

    def atomically(self, change: Callable[[], None]) -> list[Event]:
        """Run `change`. If scripted dice fail it, the fight and the dice are put back as they were."""
        # Seeded dice cannot fail, and a copy at every step is slow in a crowd.
        before = self.fight if isinstance(self.fight.dice, SeededDice) else self.fight.copy()
        try:
            change()
        except DiceError:
            self.fight.restore(before)
            self.fight.dice = before.dice
            self.fight.log.take_events()
            raise
        events = self.fight.log.take_events()
        self.events += events
        return events

    def _check_somebody_decides(self) -> None:
        if self.decider is None:
            raise IllegalChoice(_("The fight is over.") if self.over else _("Nobody has to decide now."))

    def _check(self, choice: Choice) -> None:
        self._check_somebody_decides()
        refusal = self.fight.refusal(choice)
        if refusal is not None:
            raise IllegalChoice(self.game.explain(self.fight, refusal), refusal)
