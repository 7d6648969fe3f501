"""What many playings of one adventure came to."""

from dataclasses import dataclass
from typing import Any

from gunbai.analysis.chance import Chance
from gunbai.analysis.forecast import CombatantForecast, Forecast
from gunbai.core.adventure import Adventure, Scene
from gunbai.core.batch import Tally
from gunbai.core.fight import Outcome

ENDING_OUTCOMES = (Outcome.ENEMIES, Outcome.ESCAPED, Outcome.DRAW)
OF_THE_WHOLE = ("game", "seed", "ending", "range", "rests_on_play", "samples", "seconds", "compiled")


@dataclass(frozen=True)
class Entering:
    """One of the party as it comes to a scene. Its points are means over the runs in which it then lives."""

    name: str
    life: float
    max_life: int
    mind: float
    max_mind: int
    dead: Chance
    unfit: Chance  # alive, and kept out of the fight


@dataclass(frozen=True)
class SceneForecast:
    """`happens` and `ends_here` are over all the runs. `fight` is of those in which the fight took place."""

    scene: Scene
    happens: Chance
    ends_here: Chance
    entering: list[Entering]
    fight: Forecast | None

    def as_json(self) -> dict[str, Any]:
        scene = self.scene
        fight = self.fight.as_json() if self.fight else {"fights": 0, "outcomes": {}}
        return {
            "number": scene.number,
            "kind": "rest" if scene.encounter is None else "fight",
            "title": scene.title,
            "chance": float(scene.chance),
            "runs": self.happens.count,
            "happens": self.happens.as_json(),
            "ends_here": self.ends_here.as_json(),
            "entering": [
                vars(one) | {"dead": one.dead.as_json(), "unfit": one.unfit.as_json()}
                for one in self.entering
            ],
        } | (
            {"minutes": scene.minutes}
            if scene.encounter is None
            else {key: value for key, value in fight.items() if key not in OF_THE_WHOLE}
        )


@dataclass(frozen=True)
class AdventureForecast(Forecast):
    """Its `fights` are the `runs`, and a run's outcome is that of its last fight.

    Rounds, falls and damage are over the whole evening, and `combatants` are the party at its end.
    """

    encounter: Adventure

    @property
    def runs(self) -> int:
        return self.fights

    @property
    def gets_through(self) -> Chance:
        return self.win_or_peace

    @property
    def combatants(self) -> list[CombatantForecast]:
        return [self._combatant(seat, member) for member, seat in enumerate(self.encounter.seats)]

    @property
    def scenes(self) -> list[SceneForecast]:
        return [self._scene(*pair) for pair in zip(self.encounter.scenes, self.tally.scenes, strict=True)]

    def _scene(self, scene: Scene, tally: Tally) -> SceneForecast:
        runs = int(tally.fights)
        entering = []
        is_new_fight = scene.encounter is not None and scene.encounter.opening is not self.encounter.opening
        for member, seat in enumerate(self.encounter.seats if runs else ()):
            sums = tally.entering[member]
            unfit = Chance(tally.combatants[member].absences - sums.deaths if is_new_fight else 0, runs)
            one, alive = self.encounter.opening.combatant(seat), max(1, runs - int(sums.deaths))
            life, mind = sums.life / alive, sums.mind / alive
            entering.append(
                Entering(one.name, life, one.max_life, mind, one.max_mind, Chance(sums.deaths, runs), unfit)
            )
        fight = None
        if scene.encounter is not None and runs:
            fight = Forecast(scene.encounter, self.seed, tally, self.seconds, self.ending)
        endings = sum(tally.of(outcome).fights for outcome in ENDING_OUTCOMES)
        return SceneForecast(scene, Chance(runs, self.runs), Chance(endings, self.runs), entering, fight)

    def as_json(self) -> dict[str, Any]:
        whole = super().as_json()
        del whole["wins_by"]
        scenes = self.scenes
        return whole | {
            "runs": self.runs,
            "fights": sum(one.happens.count for one in scenes if one.scene.encounter is not None),
            "gets_through": self.gets_through.as_json(),
            "scenes": [one.as_json() for one in scenes],
        }
