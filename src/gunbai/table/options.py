"""What one character may choose, for its player: the GM's offers, forms and odds, of the fight as believed.

Whatever goes in or comes out names a combatant by its label in the players' view.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from gunbai.analysis.odds import GLANCE
from gunbai.core.fight import Choice
from gunbai.core.game import Game, SheetSummary
from gunbai.core.group import NOBODY, has
from gunbai.core.odds import Odds, without_dice
from gunbai.core.table_contract.forms import TARGETS, Answers, Field, SelectMany, form_among
from gunbai.core.table_contract.lens import Belief
from gunbai.core.table_contract.places import Place
from gunbai.core.table_contract.shown import Offer
from gunbai.table.view_builder import ViewBuilder
from gunbai.table.views import BlindOdds


class Options:
    """It holds nothing that the party does not know, and any thread may use it."""

    def __init__(
        self, game: Game, belief: Belief, labels: Mapping[int, int], who: int, last: Choice | None
    ) -> None:
        self._game, self._tabletop = game, game.tabletop()
        self._fight = without_dice(belief.fight)
        self._fight.decider = who
        self._measured = belief.measured
        self._labels = labels
        self._indexes = {label: one for one, label in labels.items()}
        self.question = self._tabletop.question(self._fight)
        self.offers = [*map(self._labelled, self._tabletop.offers(self._fight, self._fight.candidates()))]
        self.forms = [
            replace(form, fields=tuple(map(self._labelled_field, form.fields)))
            for form in self._tabletop.action_forms(self._fight)
            if not form.is_for_gm
        ]
        self.again = self.if_legal(last)

    def _labelled(self, offer: Offer) -> Offer:
        return replace(
            offer, targets=tuple(self._labels[one] for one in offer.targets if one in self._labels)
        )

    def _labelled_field(self, field: Field) -> Field:
        if field.key != TARGETS or not isinstance(field, SelectMany):
            return field
        in_sight = [(label, str(one)) for one, label in self._labels.items() if str(one) in field.options]
        return replace(field, options={str(label): field.options[one] for label, one in in_sight})

    def offer(self, choice: Choice) -> Offer:
        return self._labelled(self._tabletop.offer(self._fight, choice))

    def if_legal(self, choice: Choice | None) -> Offer | None:
        return self.offer(choice) if choice and self._fight.refusal(choice) is None else None

    def is_free(self, offer: Offer) -> bool:
        return self._tabletop.is_free(offer.choice)

    def compose(self, form: str, answers: Answers) -> Offer:
        """The offer that one of `forms` comes to. It may be illegal."""
        checked = form_among(self.forms, form).read(answers)
        if TARGETS in checked:
            checked[TARGETS] = tuple(str(self._indexes[int(label)]) for label in checked[TARGETS])
        return self.offer(self._tabletop.composed(self._fight, form, checked))

    def offer_to_move(self, place: Place) -> Offer:
        return self.offer(self._tabletop.move_to(self._fight, place))

    def odds(self, offer: Offer, target: int | None = None) -> Odds | None:
        """Of a legal offer. They never tell the chance that a foe falls, since its wounds are not known."""
        index = NOBODY if target is None else self._indexes[target]
        found = self._game.odds(self._fight, offer.choice, index, GLANCE)
        if found is None:
            return None
        target, caught = self._labels[found.target], tuple(sorted(self._labels[one] for one in found.caught))
        if has(self._measured, found.target):
            return replace(found, target=target, caught=caught, fell=0.0)
        remarks = () if found.own_life else found.remarks
        return BlindOdds(target, 0.0, {}, found.measure, 0.0, {}, remarks, found.blocked, caught=caught)


class Outlook:
    """What follows from the party's belief. It holds for as long as only declarations come and go."""

    def __init__(self, builder: ViewBuilder) -> None:
        self._builder = builder
        self._options: dict[int, Options] = {}
        self._sheets: dict[int, SheetSummary] = {}
        self.labels = builder.labels()

    @cached_property
    def _belief(self) -> Belief:
        return self._builder.belief()

    def sheet(self, who: int) -> SheetSummary:
        """Its notes are for the GM."""
        if who not in self._sheets:
            self._sheets[who] = replace(self._builder.game.summarize(self._belief.fight, who), notes=())
        return self._sheets[who]

    def options(self, who: int) -> Options:
        if who not in self._options:
            builder = self._builder
            asked = (who, builder.tabletop.occasion(builder.fight))
            last = next(
                (one.choice for one in builder.moment.latest if (one.who, one.occasion) == asked), None
            )
            self._options[who] = Options(builder.game, self._belief, self.labels, who, last)
        return self._options[who]
