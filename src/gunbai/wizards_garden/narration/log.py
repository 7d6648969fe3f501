"""The log: one line an action, with its dice and each modifier named."""

from collections.abc import Sequence

from gunbai.core.events import Arrived, BrokeOff, Event, FightEnded, RoundBegan
from gunbai.core.group import first
from gunbai.locale import N_, listed, translator
from gunbai.schema.morale_words import breaking_off_text, stalemate_text
from gunbai.wizards_garden.narration.phrases import (
    effect_text,
    name_of,
    total_text,
    with_remarks,
)
from gunbai.wizards_garden.narration.summary import rough_abilities
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state import events as happened
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Guard

_ = translator("wizards_garden")

STATUS_LINES = {
    "standing": N_("{name} is back in the fight."),
    "out-of-action": N_("{name} is out of action."),
    "unconscious": N_("{name} falls unconscious."),
    "dead": N_("{name} dies."),
    "fled": N_("{name} flees."),
    "surrendered": N_("{name} surrenders."),
}
ENDINGS = {
    "party": N_("The party wins."),
    "enemies": N_("The party is beaten."),
    "escaped": N_("The party escapes."),
    "draw": N_("Neither side can fight on: a draw."),
    "peace": N_("The encounter ends in peace."),
}
OPENINGS = {
    "spell": N_("{name} casts {power}"),
    "weapon": N_("{name} attacks with {power}"),
    "attack-line": N_("{name} attacks with {power}"),
    "special": N_("{name} unleashes {power}"),
    "item": N_("{name} uses {power}"),
    "deed": N_("{name} acts: {power}"),
    "innate": N_("{name}’s {power}"),
}
GUARD_LINES = {
    Guard.BEST.value: N_("{name} will meet attack lines with whichever skill has the better odds."),
    Guard.SHIELD.value: N_("{name} will meet attack lines with the mana shield."),
    Guard.MARTIAL.value: N_("{name} will meet attack lines with the martial skill."),
}


class Narrator:
    def __init__(self, view: Viewpoint) -> None:
        self.view = view

    def lines(self, events: Sequence[Event]) -> list[str]:
        groups: list[tuple[Event, list[happened.Detail]]] = []
        for event in events:
            if not isinstance(event, happened.Detail):
                groups.append((event, []))
            elif groups:
                groups[-1][1].append(event)
        return [
            self._action(event, details) if isinstance(event, happened.Used) else self._line(event)
            for event, details in groups
        ]

    def _total(self, total: happened.Total) -> str:
        return self.view.figure(total.who, total_text(total, self.view.called))

    def _action(self, used: happened.Used, details: Sequence[happened.Detail]) -> str:
        head = _(OPENINGS[used.source]).format(
            name=self.view.name(used.who), power=self.view.called(used.name)
        )
        if remarks := self._remarks(used):
            head = with_remarks(head, listed(remarks))
        if used.targets and (used.source, used.targets) != ("innate", (used.who,)):
            head += " → " + listed(map(self.view.name, used.targets))
        body = self._details(used, details)
        return _("{head}: {body}").format(head=head, body=body) if body else head

    def _remarks(self, used: happened.Used) -> list[str]:
        remarks = [_("improvised")] if used.improvised and used.name else []
        if used.quick:
            remarks.append(_("quick-cast"))
        if used.charges_left is not None:
            remarks.append(
                self.view.figure(used.who, _("charges left: {count}").format(count=used.charges_left))
            )
        return remarks

    def _details(self, used: happened.Used, details: Sequence[happened.Detail]) -> str:
        """With several targets, each has a clause of its own that starts with its name."""
        clauses = [""]
        subject = used.targets[0] if len(used.targets) == 1 else None
        previous_total = None
        has_result = False  # the last clause, so that a further step takes a new one
        for detail in details:
            if isinstance(detail, happened.Totalled):
                if detail.total.rolls or detail.total != previous_total:
                    clauses.append(self._total(detail.total))
                previous_total, has_result = detail.total, False
                continue
            about = _subject_of(detail)
            if about is not None and about != subject:
                subject = about
                clauses.append(_("[{name}]").format(name=self.view.name(about)))
            elif has_result:
                clauses.append("")
            clauses[-1] += self._detail(used, detail)
            has_result = about is not None and not isinstance(detail, happened.Defended)
        return _("; ").join(clause.lstrip(_(", ")).strip() for clause in clauses if clause)

    def _detail(self, used: happened.Used, detail: happened.Detail) -> str:
        figure = self.view.figure
        match detail:
            case happened.Fizzled():
                return _(", below 0: the spell fails")
            case happened.Defended(total, hit):
                message = _(" vs {defence}: hit") if hit else _(" vs {defence}: miss")
                return message.format(defence=self._total(total))
            case happened.Opposed(resistance, impact):
                return _(", impact {impact} vs {resistance}:").format(
                    impact=figure(used.who, str(impact)), resistance=self._total(resistance)
                )
            case happened.Resisted():
                return _(" resisted")
            case happened.Spared():
                return _(" no effect (has not acted since the last hold)")
            case happened.Damaged(who, amount, life):
                return _(" {amount} damage ({life} left)").format(amount=amount, life=figure(who, str(life)))
            case happened.Healed(who, amount, life):
                return _(" heals {amount} (now {life})").format(amount=amount, life=figure(who, str(life)))
            case happened.EffectBegan(_who, power):
                effect = self._effect(used.who, power)
                if power.effect is Effect.CURSE:  # it has no effect check to lead up to it
                    return _(", ") + effect
                return _(" {effect}").format(effect=effect)
            case happened.Released(_who, condition):
                return _(" {condition} ends").format(condition=self.view.called(condition))
        raise TypeError(detail)

    def _effect(self, caster: int, power: Power) -> str:
        return self.view.figure(caster, effect_text(power))

    def _line(self, event: Event) -> str:
        name = self.view.name
        match event:
            case RoundBegan(number):
                return _("Round {number}").format(number=number)
            case BrokeOff():
                return breaking_off_text(event, name)
            case FightEnded(rounds=rounds, stalemate=True):
                return stalemate_text(rounds)
            case FightEnded(outcome, rounds, timed_out):
                if timed_out:
                    return _("Undecided after round {rounds}: a draw.").format(rounds=rounds)
                return _(ENDINGS[outcome])
            case Arrived(who):
                return _("{name} joins the fight.").format(name=self.view.first_impression(who))
            case happened.Moved(who, band):
                return _("{name} moves to {band} range.").format(name=name(who), band=words.BANDS.name(band))
            case happened.RanDown(who, target, band):
                return _("{name} closes in on {target}, who is now at {band} range.").format(
                    name=name(who), target=name(target), band=words.BANDS.name(band)
                )
            case happened.Searched():
                return self._searched(event)
            case happened.GuardChanged(who, guard):
                return _(GUARD_LINES[guard]).format(name=name(who))
            case happened.StatusChanged(who, status):
                return _(STATUS_LINES[status]).format(name=name(who))
            case happened.SpellLost(who, spell):
                return _("{name}’s {power} is not cast.").format(
                    name=name(who), power=self.view.called(spell)
                )
            case happened.EffectEnded(who, spell):
                return _("{power} on {name} wears off.").format(name=name(who), power=self.view.called(spell))
        return self._opening_line(event)

    def _opening_line(self, event: Event) -> str:
        view = self.view
        match event:
            case happened.AlreadyRunning(who, power):
                return _("{name} is under {power}: {effect}").format(
                    name=view.first_impression(who),
                    power=name_of(power),
                    effect=view.figure(who, effect_text(power)),
                )
            case happened.Watched():
                return self._watched(event)
            case happened.Stalked():
                return self._stalked(event)
            case happened.AmbushSettled(by_party, by_enemies):
                if by_party and by_enemies:
                    return _("Each side surprises the other, so neither gains by it.")
                if by_party or by_enemies:
                    return (
                        _("The enemies are taken by surprise.")
                        if by_party
                        else _("The party is taken by surprise.")
                    )
                return _("Nobody is taken by surprise.")
            case happened.SurpriseBegan(by_party):
                return (
                    _("Surprise: the party acts freely")
                    if by_party
                    else _("Surprise: the enemies act freely")
                )
            case happened.Parleyed():
                return self._parleyed(event)
            case happened.Recalled(total, foe, fame, success):
                return _("{name} tries to identify {foe}: {total} vs fame {fame}: {result}").format(
                    name=view.name(total.who),
                    foe=view.kind_name(foe, identified=False),
                    total=self._total(total),
                    fame=view.figure(foe, str(fame)),
                    result=_result(success),
                )
            case happened.IdentificationSettled(foe, success):
                unknown = view.kind_name(foe, identified=False)
                if not success:
                    return _("Nobody knows what {foe} is.").format(foe=unknown)
                return _("{foe} is {name}: {abilities}").format(
                    foe=unknown,
                    name=view.kind_name(foe, identified=True),
                    abilities=rough_abilities(view.sheet(foe)),
                )
        raise TypeError(event)

    def _enemies_figure(self, number: int) -> str:
        """A number that stands for the enemies as a whole."""
        return self.view.figure(first(self.view.fight.enemies), str(number))

    def _watched(self, event: happened.Watched) -> str:
        alertness = self._total(event.total)
        if event.sensed_by:
            power = self._sense_name(event.sensed_by)
            if event.sensed_impact < event.hiding:
                return _("{name} watches for an ambush: nothing masks its {sense} {rating}: success").format(
                    name=self.view.name(event.total.who), sense=power, rating=event.sensed_impact
                )
            alertness += _(", but {power} {impact}").format(power=power, impact=event.sensed_impact)
        return _("{name} watches for an ambush: {total} vs hiding {hiding}: {result}").format(
            name=self.view.name(event.total.who),
            total=alertness,
            hiding=self._enemies_figure(event.hiding),
            result=_result(event.noticed),
        )

    def _stalked(self, event: happened.Stalked) -> str:
        cover = event.concealment
        return _("{name} may notice the party: {total} vs {cover}: {result}").format(
            name=self.view.first_impression(event.total.who),
            total=self._total(event.total),
            cover=_("no concealment") if cover is None else _("concealment {impact}").format(impact=cover),
            result=_("notices") if event.noticed else _("notices nothing"),
        )

    def _searched(self, event: happened.Searched) -> str:
        view = self.view
        result = _("found") if event.found else _("not found")
        if event.sensed_by:
            result = _("found by {sense}").format(
                sense=view.figure(event.total.who, self._sense_name(event.sensed_by))
            )
        return _("{name} looks for {hider}: {total} vs concealment {impact}: {result}").format(
            name=view.name(event.total.who),
            hider=view.name(event.hider),
            total=self._total(event.total),
            impact=view.figure(event.hider, str(event.concealment)),
            result=result,
        )

    def _parleyed(self, event: happened.Parleyed) -> str:
        if event.total is None:
            return (
                _("The enemies have no wish to fight.")
                if event.peace
                else _("The enemies are set on fighting.")
            )
        return _("{name} parleys: {total} vs hostility {hostility}: {result}").format(
            name=self.view.name(event.total.who),
            total=self._total(event.total),
            hostility=self._enemies_figure(event.hostility),
            result=_result(event.peace),
        )

    def _sense_name(self, name: str) -> str:
        """That of a monster's own sense, or of a sense spell."""
        sense = words.SENSES.get(name)
        return words.SENSES.name(sense) if sense else self.view.called(name)


def _result(success: bool) -> str:
    return _("success") if success else _("failure")


def _subject_of(detail: happened.Detail) -> int | None:
    match detail:
        case happened.Defended(total):
            return total.who
        case (
            happened.Spared(who)
            | happened.Damaged(who)
            | happened.Healed(who)
            | happened.EffectBegan(who)
            | happened.Released(who)
        ):
            return who
    return None
