"""What an adventure's forecast says of one scene: its chances, and the state in which the party enters."""

from gunbai.analysis.adventure_forecast import Entering, SceneForecast
from gunbai.analysis.adventure_report import points_tone
from gunbai.analysis.chance import percent
from gunbai.locale import translator
from gunbai.web.chances import whole_percent
from gunbai.web.panel import Tag, tag

_ = translator("web")


SELDOM = 0.01


def outlook_legend(figures: list[SceneForecast]) -> Tag | None:
    if not figures:
        return None
    has_mind = any(one.max_mind for scene in figures for one in scene.entering)
    words = _("Bars: life and mind on entering") if has_mind else _("Bars: durability on entering")
    return tag("span.faint.small", words)


def scene_outlook(scene: SceneForecast) -> Tag:
    if scene.fight is None:
        return tag("p.outlook.faint.small", _("The party never comes to this fight."))
    chances = [
        (_("Won"), scene.fight.win_or_peace.estimate, "good"),
        (_("Ends here"), scene.ends_here.estimate, "bad" if scene.ends_here.estimate >= SELDOM else "faint"),
    ]
    return tag(
        ".outlook",
        [
            tag(".figure", tag(f"strong.{tone}", whole_percent(share), title=percent(share)), label)
            for label, share, tone in chances
        ],
        tag(".members", map(_member, scene.entering)),
    )


def _member(one: Entering) -> Tag:
    points = [
        (one.life, one.max_life, points_tone(one.life / one.max_life)),
        (one.mind, one.max_mind, "mind"),
    ]
    bars = [
        tag(".rail", tag(f".{tone}", style=f"width: {left / most:.1%}"), title=f"{left:.1f}/{most}")
        for left, most, tone in points
        if most
    ]
    out = one.dead.estimate + one.unfit.estimate
    missing = tag("span.out", _("out {chance}").format(chance=whole_percent(out))) if out >= SELDOM else None
    return tag(".member", tag(".name", tag("span.clip", one.name), missing), bars)
