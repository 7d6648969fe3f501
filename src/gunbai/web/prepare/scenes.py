"""An adventure's list of scenes, each with what the forecast says of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from gunbai.analysis.adventure_forecast import AdventureForecast, SceneForecast
from gunbai.locale import listed, translator
from gunbai.schema.adventure import MOST_SCENES, THRIFTS
from gunbai.schema.problems import Place
from gunbai.table.library import Shelf
from gunbai.web.dialogs import dialog
from gunbai.web.frame import address_of
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Panel, Tag, button, icon, symbol_button, tag
from gunbai.web.prepare import controls
from gunbai.web.prepare.adventure_review import AdventureReview
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.draft import ENCOUNTER, title_of
from gunbai.web.prepare.files import blank
from gunbai.web.prepare.keeping import choice
from gunbai.web.prepare.paths import path_of, path_to
from gunbai.web.prepare.references import is_rest
from gunbai.web.prepare.scene_outlook import outlook_legend, scene_outlook
from gunbai.web.prepare.shapes import Text
from gunbai.web.prepare.summaries import roll_call
from gunbai.web.site import site

_ = translator("web")

CHANCES = ("1/6", "1/3", "1/2", "2/3")


def problems_at(review: AdventureReview, place: Place, *, under: bool = True) -> list[Tag]:
    found = [one for one in review.problems if (one.place[: len(place)] if under else one.place) == place]
    return [tag("p.problem.small", one.message) for one in found]


def scenes_card(bench: Bench[AdventureReview], forecast: AdventureForecast | None, is_stale: bool) -> Tag:
    """A stale forecast is of the scenes as they were, so it stays only for as long as they are the same."""
    binding, review = bench.binding("scenes"), bench.review
    told = forecast.scenes if forecast and review.encounter else []
    titles = [scene.title for scene in review.encounter.scenes] if review.encounter else []
    figures = told if [one.scene.title for one in told] == titles else []
    rows = [
        _row(bench, binding, place, figures[place] if figures else None)
        for place in range(len(binding.value))
    ]
    is_full = len(rows) >= MOST_SCENES
    adders = [
        button(_("Fight…"), partial(_open_encounters, bench), "", "add", disabled=is_full),
        button(_("Rest"), partial(binding.append, _new_rest()), "", "bedtime", disabled=is_full),
    ]
    lengths = (_("30 minutes"), _("1 hour"), _("6 hours"), _("1 day"))
    return tag(
        "section.card.side.enemies",
        tag("header.cluster", tag("h2.grow", _("Scenes")), outlook_legend(figures)),
        tag("ol.scenes" + ".stale" * is_stale, rows) if rows else tag("p.faint", _("No scenes yet.")),
        problems_at(review, ("scenes",), under=False) if rows else None,
        tag(".cluster", adders, key="adders"),
        controls.suggestions("scene-chances", CHANCES),
        controls.suggestions("rest-lengths", lengths),
        aria_label=_("Scenes"),
        id=binding.id,
    )


def _new_rest() -> dict[str, str]:
    return {"rest": _("6 hours")}


def _row(bench: Bench[AdventureReview], scenes: Binding, place: int, figures: SceneForecast | None) -> Tag:
    review, scene = bench.review, scenes.inner(place, scenes.value[place])
    kept, title = review.references.encounters[place], review.scene_title(place)
    name, resting = f"{place + 1}. {title}", is_rest(scene.value)

    def box(key: str, label: str, usual: str, suggestions: str) -> Tag:
        field = scene.inner(key, scene.value.get(key))
        is_wrong = any(one.place == field.path for one in review.problems) or None
        typed = controls.text_box(
            Text(),
            field.value,
            usual,
            field.type,
            list=suggestions,
            id=field.id,
            aria_invalid=is_wrong and "true",
        )
        return tag("label.brief", tag("span.faint.small", label), typed)

    def edit(change: Callable[[list[Any]], list[Any]]) -> Callable[[], None]:
        return partial(scenes.update, change)

    if kept is None:
        who = tag(".who.grow", tag("strong.clip", title))
    else:
        foes = tag("span.faint.small.clip", roll_call(kept.data[ENCOUNTER]["enemies"]))
        who = tag("a.who.grow", tag("strong.clip", title), foes, href=address_of(path_of(kept)))
    tools = [
        symbol_button(
            "arrow_upward",
            _("Move up: {thing}").format(thing=name),
            partial(scenes.move, place, -1),
            disabled=not place,
        ),
        symbol_button(
            "arrow_downward",
            _("Move down: {thing}").format(thing=name),
            partial(scenes.move, place, 1),
            disabled=place + 1 == len(scenes.value),
        ),
        symbol_button(
            "bedtime",
            _("Insert a rest after {thing}").format(thing=name),
            edit(lambda now: [*now[: place + 1], _new_rest(), *now[place + 1 :]]),
            disabled=resting or len(scenes.value) >= MOST_SCENES,
        ),
        symbol_button(
            "delete_outline",
            _("Remove: {thing}").format(thing=name),
            edit(lambda now: now[:place] + now[place + 1 :]),
        ),
    ]
    return tag(
        "li.scene" + ".rest" * resting,
        tag("span.badge", str(place + 1)),
        tag(
            ".summary",
            who,
            box("rest", _("Length"), "", "rest-lengths") if resting else None,
            box("chance", _("Chance"), _("always"), "scene-chances"),
            tag(".item-tools", tools),
        ),
        problems_at(review, scene.path),
        _orders(bench, scene),
        None if figures is None or resting else scene_outlook(figures),
        key=place,
        id=scene.id,
        aria_label=name,
    )


def _orders(bench: Bench[AdventureReview], scene: Binding) -> Tag | None:
    """What a plan or a file has given the party for this scene. A click takes one away."""

    def names(value: Any) -> str:
        return listed(map(str, value if isinstance(value, list | dict) else [value]))

    words: dict[str, Callable[[Any], str]] = {
        "magic": lambda value: _("Magic: {how}").format(how=THRIFTS.name(THRIFTS.read(value))),
        "keep_back": lambda value: _("Keeps back {things}").format(things=names(value)),
        "party_tactics": lambda value: _("Orders for {names}").format(names=names(value)),
    }
    chips = [
        tag(
            "button.button.pill",
            said(scene.value[key]),
            icon("close"),
            type="button",
            title=controls.text_of(scene.value[key]),
            on_click=partial(scene.inner(key, None).set, None),
        )
        for key, said in words.items()
        if scene.value.get(key)
    ]
    return tag(".cluster", chips) if chips else None


def _open_encounters(bench: Bench[AdventureReview]) -> None:
    game, scenes = bench.draft.game, bench.binding("scenes")

    def pick(id: str) -> None:
        scenes.append({"encounter": id})
        opened.close()

    def write_new() -> None:
        party = bench.current().references.party
        with telling_of_bad_input():
            id = site().drafts.create(game, blank(game) | {"party": party.data if party else []}).id
            pick(id)
            ui.navigate.to(path_to(Shelf.ENCOUNTERS, game.key, id))

    rows = [
        choice(title_of(one.data), roll_call(one.data[ENCOUNTER]["enemies"]), partial(pick, one.name))
        for one in bench.library.listed(Shelf.ENCOUNTERS, game.key)
    ]
    with dialog(_("Add a fight")) as opened:
        Panel(
            tag(".choices", rows)
            if rows
            else tag("p.faint", _("The library has no encounter of this game yet.")),
            button(_("Write a new encounter"), write_new, "", "edit"),
        ).classes("stack")
