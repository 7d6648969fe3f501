"""Advice in words and figures."""

from gunbai.analysis.advice import Advice
from gunbai.analysis.advice_race import Ranked
from gunbai.analysis.chance import percent, percent_in_words
from gunbai.analysis.report import Bar, Chart, Report, Table, engine_notes, interval_text
from gunbai.core.arrivals import arrival_text
from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.game import Game
from gunbai.locale import translator

_ = translator("analysis")

MOST_ROWS = 8
NEARLY_SURE = 0.9


def advice_report(advice: Advice, most_rows: int = MOST_ROWS) -> Report:
    """The best few choices, and always the one that the decider's tactic would make."""
    fight = advice.encounter.opening
    me = fight.combatant(fight.decider)
    title = _("Round {round}: {name} decides") if fight.round else _("Before round 1: {name} decides")
    columns = ["", _("Action"), wins_heading(advice), _("95% interval"), _("An ally falls"), _("Rollouts")]
    likeliest = sorted(
        advice.choices,
        key=lambda one: (
            one is not advice.best,
            not one.close,
            -one.win.low - (one.worth - one.win.estimate),
        ),
    )
    kept = [one for one in advice.choices if one in likeliest[:most_rows] or one.usual]
    notes = [_("★ the best; = cannot be told from it. Afterwards everyone follows their tactic.")]
    rows = [_row(advice, one) for one in kept]
    if any(one.escapes.count for one in kept):
        columns[-2:] = [_("Escapes"), columns[-2]]  # a terminal has no room for the rollouts too
        for row, one in zip(rows, kept, strict=True):
            row[-2:] = [percent(one.escapes.estimate), row[-2]]
        notes.append(
            _("An escape counts as half a win if the whole side gets away, and less for each who does not.")
        )
    if left_out := len(advice.choices) - len(kept):
        notes.append(_("Less promising actions not shown: {count}.").format(count=left_out))
    if advice.dominated:
        notes.append(_("Plainly pointless actions not tried: {count}.").format(count=advice.dominated))
    if advice.untried:
        notes.append(_("Actions that there was no time to try: {count}.").format(count=advice.untried))
    footer = _("Rollouts played: {rollouts:,}, in {seconds:.2f} s, with seed {seed}.")
    notes += [
        *engine_notes(),
        footer.format(rollouts=advice.rollouts, seconds=advice.seconds, seed=advice.seed),
    ]
    return Report(
        title.format(round=fight.round, name=me.name),
        verdict(advice),
        [*_summary(advice), whose_chances(advice)],
        [],
        [Table(columns, rows, text_columns=(0, 1))],
        notes,
    )


def wins_heading(advice: Advice) -> str:
    fight = advice.encounter.opening
    if advice.has_peace:
        return _("Win or peace")
    return _("Party wins") if fight.combatant(fight.decider).side is Side.PARTY else _("Enemies win")


def whose_chances(advice: Advice) -> str:
    fight = advice.encounter.opening
    me = fight.combatant(fight.decider)
    if me.side is Side.PARTY:
        return _("The chances are those of {name}’s side, the party.").format(name=me.name)
    return _("The chances are those of {name}’s side, the enemies.").format(name=me.name)


def verdict(advice: Advice) -> str:
    if advice.too_few:
        return _("Too few rollouts were played to judge.")
    if advice.clear:
        message = _("Best: {action}")
    elif 2 * sum(one.close and one.win.low > NEARLY_SURE for one in advice.choices) > len(advice.choices):
        message = _("Most actions win here. As good as any: {action}")
    elif advice.best.usual:
        message = _("Nothing clearly beats the tactic’s choice: {action}")
    else:
        message = _("Too close to call, but the best so far: {action}")
    return message.format(action=advice.best.label)


def _summary(advice: Advice) -> list[str]:
    best, others = advice.best, advice.choices[1:]
    if advice.too_few:
        return [_("Give it longer with --seconds.")]
    close = [one for one in others if one.close]
    if advice.untried and not close:
        message = _("It wins {best}, and is the best of those that there was time to try.")
        return [message.format(best=percent_in_words(best.win.estimate))]
    if not others:
        return [_("There is no other choice.")]
    if best.escapes.estimate > best.win.estimate:
        message = _("It gets away in {escapes}. The best chance to win, by any action, is {wins}.")
        most = max(one.win.estimate for one in advice.choices)
        return [message.format(escapes=percent_in_words(best.escapes.estimate), wins=percent_in_words(most))]
    if advice.clear:
        message = _("It wins {best}, against {next} for the next best.")
        return [
            message.format(
                best=percent_in_words(best.win.estimate), next=percent_in_words(others[0].win.estimate)
            )
        ]
    message = _("It wins {best}. Other actions that may be as good: {count}.")
    lines = [message.format(best=percent_in_words(best.win.estimate), count=len(close))]
    safest = min(close, key=lambda one: one.falls.high)
    if safest.falls.high < best.falls.low:
        message = _("Of those, this is safer: {action}. An ally falls in {chance}, not {best}.")
        falls = {
            "chance": percent_in_words(safest.falls.estimate),
            "best": percent_in_words(best.falls.estimate),
        }
        lines.append(message.format(action=safest.label, **falls))
    return lines


def _row(advice: Advice, one: Ranked) -> list[str]:
    mark = "★" if one is advice.best else "=" if one.close else ""
    label = _("{action} [tactic’s choice]").format(action=one.label) if one.usual else one.label
    figures = [
        percent(one.win.estimate),
        interval_text(one.win.low, one.win.high),
        percent(one.falls.estimate),
    ]
    return [mark, label, *figures, f"{one.rollouts:,}"]


def standings(game: Game, fight: Fight) -> Chart:
    """Everyone's life at this moment."""
    bars = []
    for one in fight.everyone():
        state = "" if fight.standing & one.bit else _("dead") if one.dead else _("out of the fight")
        state = arrival_text(fight, one.index) or state
        tone = "good" if one.side is Side.PARTY else "bad"
        share = 0 if state else max(0, int(one.life)) / int(one.max_life)
        bars.append(Bar(one.name, share, f"{one.life}/{one.max_life}", state, tone))
    return Chart(game.life_left_heading(), bars)
