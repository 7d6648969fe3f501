"""A plan in words."""

from gunbai.analysis.chance import percent_in_words
from gunbai.analysis.plan import Plan, StandingOrder
from gunbai.analysis.report import Chart, Report, chance_bar, engine_notes, left_out_of, played_note, title_of
from gunbai.core.adventure import Adventure
from gunbai.core.combatant import Side
from gunbai.locale import translator

_ = translator("analysis")


def plan_report(plan: Plan) -> Report:
    bars = [
        chance_bar(_("Party wins, no plan"), plan.before),
        chance_bar(_("Party wins, with plan"), plan.after, "good"),
        chance_bar(_("A death, no plan"), plan.death_before),
        chance_bar(_("A death, with plan"), plan.death_after, "bad"),
    ]
    return Report(
        title_of(plan.encounter),
        verdict(plan),
        [_("{order} ({worth})").format(order=order.text, worth=worth_of(order)) for order in plan.orders],
        [Chart(_("Chances, with 95% intervals"), bars if plan.orders else bars[::2])],
        [],
        [*notes_on(plan), *engine_notes(), played_note(plan.encounter, plan.fights, plan.seconds, plan.seed)],
        left_out_of(plan.encounter),
    )


def verdict(plan: Plan) -> str:
    is_party = plan.side is Side.PARTY
    if plan.orders:
        message = (
            _("With this plan the party wins {after} of fights, up from {before}.")
            if is_party
            else _("If the enemies follow this plan, the party wins {after} of fights, not {before}.")
        )
        if isinstance(plan.encounter, Adventure):
            message = (
                _("With this plan the party gets through in {after} of runs, up from {before}.")
                if is_party
                else _("If the enemies follow this plan, the party gets through in {after}, not {before}.")
            )
        return message.format(
            before=percent_in_words(plan.before.estimate), after=percent_in_words(plan.after.estimate)
        )
    if not plan.has_wits:
        return _("Nobody on this side has the wits to follow a plan.")
    if plan.is_disproved:
        return _("The orders that looked best, by what this side can know, do no better in the true fight.")
    if plan.is_inconclusive:
        return _("No plan was found, but the time was too short to be sure that there is none.")
    if is_party:
        return _("No order was found that helps the party to win more often.")
    return _("No order was found that helps the enemies to win more often.")


def worth_of(order: StandingOrder) -> str:
    return _("{points:+.1f} points").format(points=100 * order.worth)


def notes_on(plan: Plan) -> list[str]:
    notes = []
    if plan.orders:
        notes.append(
            _(
                "An order holds whenever it can be followed, and a higher one comes first. "
                "Its points are what its side’s chance to win loses without it, on fresh dice."
            )
        )
    if plan.untried:
        notes.append(_("Orders that there was no time to try: {count}.").format(count=plan.untried))
    return notes
