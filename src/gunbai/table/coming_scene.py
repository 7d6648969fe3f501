"""The steps that settle an adventure's coming scene without a fight: its chance, a skip and a rest."""

from dataclasses import replace

from gunbai.core.adventure import Scene
from gunbai.core.group import NOBODY
from gunbai.core.itinerary import SCENE_ROLL
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table import rulings
from gunbai.table.events import SceneSettled
from gunbai.table.moment import Progress
from gunbai.table.play import Play
from gunbai.table.progress import adventure_of, progress_of

_ = translator("table")


def _coming(play: Play) -> tuple[Progress, Scene]:
    progress = progress_of(play.moment)
    coming = adventure_of(progress).scenes[progress.scene :]
    if not coming or not play.moment.over or play.moment.interruption:
        raise BadInput(_("That cannot be done now."))
    return progress, coming[0]


def _pass(play: Play, progress: Progress) -> None:
    play.moment.progress = replace(progress, scene=progress.scene + 1, next_is_sure=False)


def roll_for_scene(play: Play) -> None:
    progress, scene = _coming(play)
    if progress.next_is_sure or scene.chance == 1:
        raise BadInput(_("That cannot be done now."))
    times, out_of = scene.chance.as_integer_ratio()
    rolled = int(play.fight.dice.die(out_of, NOBODY, SCENE_ROLL))
    play.record(SceneSettled(scene.heading, rolled <= times, f"1D{out_of}<={times} → {rolled}"), secret=True)
    if rolled <= times:
        play.moment.progress = replace(progress, next_is_sure=True)
    else:
        _pass(play, progress)


def skip_scene(play: Play) -> None:
    progress, scene = _coming(play)
    play.record(SceneSettled(scene.heading, False), secret=True)
    _pass(play, progress)


def take_rest(play: Play) -> None:
    progress, scene = _coming(play)
    if scene.encounter is not None:
        raise BadInput(_("That cannot be done now."))
    play.record(SceneSettled(scene.heading, True), secret=True)
    _pass(play, progress)
    if resting := play.tabletop.resting(scene.minutes, adventure_of(progress).tends):
        rulings.submit(play, None, *resting)
