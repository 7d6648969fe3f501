"""One playing of an adventure, by the tactics, to be read."""

from typing import Any

from gunbai.core.adventure import Adventure, Scene
from gunbai.core.fight import Fight, Outcome
from gunbai.core.game import Encounter
from gunbai.core.itinerary import Journey
from gunbai.core.referee import Referee
from gunbai.locale import N_, listed, translator

_ = translator("core")

ENDINGS = {
    Outcome.PARTY: N_("The party gets through the adventure."),
    Outcome.PEACE: N_("The party gets through the adventure."),
    Outcome.ENEMIES: N_("The adventure ends in defeat, in scene {scene}."),
    Outcome.ESCAPED: N_("The adventure ends in flight, in scene {scene}."),
    Outcome.DRAW: N_("The adventure ends in a draw, in scene {scene}."),
}


class Playthrough(Referee):
    """It is played whole, with `play_out`. `fight` and `events` are those of the scene in hand."""

    def __init__(self, adventure: Adventure, dice: Any = None, *, seed: int | None = None) -> None:
        """`dice` and `seed` are as for a `Referee`."""
        super().__init__(adventure.as_it_opens(), dice, seed=seed)
        self.adventure = adventure
        self.outcome = Outcome.UNDECIDED
        self.scenes: list[dict[str, Any]] = []  # those that have happened, as JSON
        self._lines: list[str] = []
        self._journey = Journey(adventure.itinerary())
        self._journey.set_out(self.fight.dice)
        self._watch(self._journey.fight)

    def play_out(self) -> list[Any]:
        journey, scenes = self._journey, self.adventure.scenes
        while self.outcome is Outcome.UNDECIDED:
            last = int(journey.place)
            goes_on = journey.go_on()
            self._tell(_("Afterwards:") if self.scenes else "")
            if goes_on or journey.outcome in (Outcome.PARTY, Outcome.PEACE):
                for scene in scenes[last + 1 : journey.place if goes_on else None]:
                    self._lines += ["", _("== {scene} does not happen ==").format(scene=scene.heading)]
            if goes_on:
                self._play(scenes[journey.place])
            else:
                self.outcome = journey.outcome
                ending = _(ENDINGS[self.outcome]).format(scene=scenes[last].heading if scenes else "")
                self._lines += ["", ending, self._state_of_party()]
        return self.events

    def _play(self, scene: Scene) -> None:
        journey = self._journey
        self._lines += ["", f"== {scene.heading} ==", self._state_of_party()]
        record = {"number": scene.number, "title": scene.title, "entering": self._party()}
        self.scenes.append(record)
        if not journey.enter():
            self._tell()
            return
        self._watch(journey.fight)
        self.fight.log.take_events()
        left_out = [
            one.name for one in self._members() if self.fight.unused_slots() & one.bit and not one.dead
        ]
        if left_out:
            self._lines.append(
                _("In no state to fight, and kept out of it: {names}.").format(names=listed(left_out))
            )
        if self.over and self.fight.round == 0:
            turns_back = self.fight.outcome is Outcome.ESCAPED
            self._lines.append(
                _("Too few are fit to go on, and the party turns back.")
                if turns_back
                else _("Nobody is left to fight.")
            )
        super().play_out()
        journey.use(self.fight.dice)
        journey.finish()
        record |= {"outcome": self.fight.outcome.value, "rounds": self.fight.round}
        self._tell()

    def _watch(self, fight: Fight) -> None:
        self.fight = fight
        fight.log.listening = True

    def _tell(self, heading: str = "") -> None:
        """Events are put into words at once, since the fight that they are of does not stay as it is."""
        lines = super().narrate(self.events + self.fight.log.take_events())
        self._lines += [heading, *lines] if heading and lines else lines
        self.events = []

    def _members(self) -> list[Any]:
        fight = self.fight
        return [fight.combatant(self._journey.seat(fight, n)) for n in range(len(self.adventure.seats))]

    def _party(self) -> list[dict[str, Any]]:
        return [
            {key: getattr(one, key) for key in ("name", "life", "mind", "dead")} for one in self._members()
        ]

    def _state_of_party(self) -> str:
        lens = self.game.tabletop().gm_lens(self.fight)

        def state(one: Any) -> str:
            if one.dead:
                return _("{name} dead").format(name=one.name)
            life = f"{one.name} {one.life}/{one.max_life}"
            mind = _("{life} (mind {mind}/{most})").format(life=life, mind=one.mind, most=one.max_mind)
            points = mind if one.max_mind else life
            borne = [condition.label for condition in lens.figure(one.index).conditions]
            return f"{points} [{listed(borne)}]" if borne else points

        return _("The party: {states}").format(states=listed(map(state, self._members())))

    def narrate(self, events: Any = None) -> list[str]:
        """The evening so far."""
        return self._lines + super().narrate() if events is None else super().narrate(events)

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game.key,
            "title": self.title,
            "outcome": self.outcome.value,
            "scenes": self.scenes,
            "party": self._party(),
            "lines": self.narrate(),
        }


def referee_of(encounter: Encounter, dice: Any = None, *, seed: int | None = None) -> Referee:
    if isinstance(encounter, Adventure):
        return Playthrough(encounter, dice, seed=seed)
    return Referee(encounter, dice, seed=seed)
