"""An adventure at the table: its coming scene, and the list of them all."""

from collections.abc import Callable
from functools import partial

from gunbai.core.adventure import Scene
from gunbai.core.combatant import Side
from gunbai.core.table_contract.tabletop import LINGER, TEND
from gunbai.locale import translator
from gunbai.schema.encounter import EncounterModel
from gunbai.table.views import Evening
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.panel import Content, Tag, button, icon, tag
from gunbai.web.prepare.files import editable
from gunbai.web.prepare.summaries import roll_call

_ = translator("web")


def coming_scene(desk: Desk, evening: Evening) -> Tag:
    scene = evening.coming
    if scene is None:
        over = _("That was the last scene of “{title}”.").format(title=evening.adventure.title)
        return tag("section.coming", tag("p.cluster", icon("flag"), over))
    return tag(
        "section.coming.stack",
        tag("h3", _("Next scene")),
        tag(".cluster", _named(scene), _chance_tag(scene, evening.next_is_sure)),
        _ways_on(desk, evening, scene),
        aria_label=_("Next scene"),
    )


def _ways_on(desk: Desk, evening: Evening, scene: Scene) -> Content:
    """The first is what a forecast would do now."""
    table, is_rest = desk.table, scene.encounter is None
    ways = [
        (_("Take this rest"), desk.step(table.take_rest), "bedtime")
        if is_rest
        else (_("Go on to this fight"), desk.step(table.play_scene, scene.number), "arrow_forward")
    ]
    if scene.chance != 1 and not evening.next_is_sure:
        ways.insert(0, (_("Roll whether it happens"), desk.step(table.roll_for_scene), "casino"))
    is_fresh_from_a_fight = not evening.tended and not evening.setting_out
    must_linger = is_fresh_from_a_fight and any(form.key == LINGER for form in table.forms())
    if must_linger:  # or a poison would be outrun
        ways = [(_("Let ten minutes pass"), desk.step(table.submit, None, LINGER, {}), "schedule")]
    wants_care = must_linger or (not evening.tended and not is_rest and _is_anyone_hurt(desk))
    if evening.adventure.tends and wants_care:
        ways.insert(0, (_("Tend the wounded first"), desk.step(table.submit, None, TEND, {}), "healing"))
    (label, go, symbol), *others = ways
    return [
        button(label, go, "primary.big", symbol, data_focus="next", key=label),
        tag(
            ".cluster",
            [button(label, go, "", symbol) for label, go, symbol in others],
            button(_("Skip it"), desk.step(table.skip_scene), "", "redo"),
        ),
    ]


def _is_anyone_hurt(desk: Desk) -> bool:
    party = [card for card in desk.view.cards if card.side is Side.PARTY and not card.summoned]
    return any(
        not card.standing or card.figure.conditions or (life and life.value < life.most)
        for card in party
        for life in [card.figure.life]
    )


def _named(scene: Scene) -> Tag:
    foes = None
    if scene.encounter is not None:
        written = {"enemies": EncounterModel.listed(dict(scene.encounter.data), "enemies")}
        foes = tag("span.faint.small.clip", roll_call(editable(scene.encounter.game, written)["enemies"]))
    return tag(".scene-name.grow", tag("strong.clip", scene.heading), foes)


def _chance_tag(scene: Scene, is_sure: bool = False) -> Tag | None:
    if is_sure:
        return tag("span.tag.sure", _("It happens"))
    return None if scene.chance == 1 else tag("span.tag", _("Chance {chance}").format(chance=scene.chance))


def scene_list(desk: Desk, evening: Evening, close: Callable[[], object] = lambda: None) -> Tag:
    def go(revision: int, number: int) -> None:
        desk.table.play_scene(revision, number)
        close()

    def row(scene: Scene) -> Tag:
        is_now = scene.number == evening.scene
        symbol = (
            "check" if scene.number < evening.scene else "bedtime" if scene.encounter is None else "shield"
        )
        label = _("Go to scene {scene}").format(scene=scene.heading)
        jump = button(_("Go there"), desk.step(go, scene.number), "quiet", aria_label=label)
        return tag(
            "li.past" if scene.number < evening.scene else "li",
            icon("place" if is_now else symbol),
            _named(scene),
            _chance_tag(scene),
            None if is_now or scene.encounter is None else jump,
            aria_current="step" if is_now else None,
        )

    return tag("ol.scene-list", map(row, evening.adventure.scenes), aria_label=_("Scenes"))


def open_scenes(desk: Desk, evening: Evening) -> None:
    desk.open(evening.adventure.title, partial(_drawing, desk, evening))


def _drawing(desk: Desk, opened_at: Evening, close: Callable[[], object]) -> Content:
    note = _("The party goes to any fight as it is now. The players see none of this.")
    return [scene_list(desk, desk.evening or opened_at, close), tag("p.faint.small", note)]
