"""What the game is waiting for, when it is not a decision: a roll, the word to go on, or the next fight."""

from functools import partial

from nicegui import ui

from gunbai.core.combatant import Side
from gunbai.core.game import Encounter
from gunbai.locale import translator
from gunbai.table.views import Ending, Pause, WantedRoll
from gunbai.web.choosing.rolling import action_so_far, dice_entry
from gunbai.web.dialogs import dialog
from gunbai.web.example_picker import example_picker
from gunbai.web.gm_screen.combatant import open_combatant
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.game_forms import ruling_buttons
from gunbai.web.gm_screen.scenes import coming_scene, scene_list
from gunbai.web.gm_screen.seats import waiting_for_roll
from gunbai.web.gm_screen.settings import controls
from gunbai.web.library_picker import library_picker
from gunbai.web.panel import Content, button, tag

_ = translator("web")


def pause_drawing(desk: Desk, pause: Pause) -> Content:
    go = button(pause.text, desk.step(desk.table.proceed), "primary.big", "play_arrow", data_focus="go")
    hint = _("Click a combatant to change anything about it. Everything can be undone.")
    scenes = None
    if desk.evening is not None and not desk.view.round:
        scenes = tag(
            "section.stack.close", tag("h3", desk.evening.adventure.title), scene_list(desk, desk.evening)
        )
    return tag(".body.stack.spaced", go, controls(desk), tag("p.faint.small", hint), scenes)


def roll_drawing(desk: Desk, roll: WantedRoll) -> Content:
    give = desk.table.give_roll
    body = [
        waiting_for_roll(desk, roll.who),
        action_so_far(roll),
        dice_entry(roll, desk.step(give), desk.view.revision, focus=True),
        button(_("Let the page roll this one"), desk.step(give, None), "quiet", "casino"),
    ]
    return [tag("header", tag("h2", roll.text)), tag(".body.stack.spaced", body)]


def ending_drawing(desk: Desk, ending: Ending) -> Content:
    living = [card for card in desk.view.cards if card.side is Side.PARTY and desk.table.forms(card.who)]
    care = tag(
        "section.stack",
        tag("h3", _("Before the next fight")),
        tag(".cluster", ruling_buttons(desk, None)),
        tag("p.faint.small", _("Pick who casts a healing spell, or one of the fallen to tend:")),
        tag(".cluster", (button(card.name, partial(open_combatant, desk, card.who)) for card in living)),
    )
    evening, pick = desk.evening, partial(_open_next_fight, desk)
    is_scripted = evening is not None and evening.coming is not None
    body = [
        coming_scene(desk, evening) if evening else None,
        None
        if is_scripted
        else button(_("Next fight…"), pick, "primary.big", "arrow_forward", data_focus="next"),
        care,
        button(_("A fight that is not in the adventure…"), pick, "quiet", "add") if is_scripted else None,
        None
        if evening and evening.setting_out
        else button(_("Carry on this fight"), desk.step(desk.table.carry_on), "quiet", "play_arrow"),
    ]
    return [tag("header", tag("h2.ending", ending.text)), tag(".body.stack.spaced", body)]


def _open_next_fight(desk: Desk) -> None:
    def start(encounter: Encounter) -> None:
        if opened.value:
            desk.make(desk.table.next_fight, encounter, keep_party=bool(keep.value))
            opened.close()

    with dialog(_("Next fight")) as opened:
        keep = ui.checkbox(_("Bring this party, with its wounds and mind points"), value=True).props("dense")
        library_picker(start, desk.table.game, lambda: desk.table.party() if keep.value else [])
        example_picker(start, desk.table.game)
