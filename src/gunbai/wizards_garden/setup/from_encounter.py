"""Setting up the fight that an encounter file describes, and checking what spans several of its parts."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from gunbai.core.combatant import Side
from gunbai.core.group import NOBODY, has
from gunbai.core.table_contract.shown import NAMELESS
from gunbai.core.tactics import Style
from gunbai.locale import translator
from gunbai.schema.encounter import numbered
from gunbai.schema.problems import Problem, error_at, errors_at, problems_under, quoted
from gunbai.schema.tactics import rules_of, style_of
from gunbai.schema.words import Vocabulary, fold
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.rules.ambush import ambushers
from gunbai.wizards_garden.rules.effects import begin_effect, set_status, status_at
from gunbai.wizards_garden.rules.offstage import keep_offstage
from gunbai.wizards_garden.rules.perception import concealment
from gunbai.wizards_garden.schema.encounter import GardenEncounter, Identification, Sides
from gunbai.wizards_garden.schema.entries import GardenEntry, SpellName, Wizard
from gunbai.wizards_garden.schema.orders import LacksPower, Order, Roster
from gunbai.wizards_garden.schema.powers import LASTING, EffectModel
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND
from gunbai.wizards_garden.state.choices import Rule, Tactic
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, Setup, Sheet
from gunbai.wizards_garden.state.terms import INSTANT, Sense, Source, Talk

_ = translator("wizards_garden")


class FightBuilder:
    """Entries are keyed by `id`: the copies of one entry share its sheet and its tactic."""

    def __init__(self, file: GardenEncounter) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.participants = file.participants()
        self.places = file.entry_places()
        self.entries: dict[int, GardenEntry] = {id(one.entry): one.entry for one in self.participants}
        sheets = {entry: self.entries[entry].sheet() for entry in self.entries}
        # Equal sheets become one object, which is how identification knows those of one kind.
        kinds = {sheet: sheet for sheet in sheets.values()}
        self.sheets = {entry: kinds[sheet] for entry, sheet in sheets.items()}
        self.roster = Roster.of([[one.name] for one in self.participants], list(self.sheets.values()))
        self.spells_of_side = {
            side: {
                spell.key: spell
                for one in self.participants
                if one.side is side
                for spell in self.sheets[id(one.entry)].spells
            }
            for side in Side
        }
        self.shared_rules_used: set[int] = set()
        self.shared_rules_lacking: dict[int, str] = {}

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Keep what goes wrong inside, so that every problem is reported at once."""
        try:
            yield
        except ValidationError as error:
            self.problems += problems_under(place, error)
        except ValueError as error:
            self.problems.append(Problem(place, str(error)))

    def fight(self) -> GardenFight:
        fight = GardenFight(self._fighters(), self._setup())
        for fighter, participant in zip(fight.fighters, self.participants, strict=True):
            self._place(fight, fighter, participant.entry)
            if participant.entry.is_late():
                keep_offstage(fight, fighter, participant.entry.arrives)
        self._check_blessings()
        self._prepare_opening(fight)
        self._raise_problems()
        return fight

    def latecomer(self, fight: GardenFight, entry: GardenEntry, index: int, side: Side, name: str) -> Fighter:
        """One who joins `fight` after it has opened. Those of one kind share a sheet."""
        sheets = [fighter.sheet for fighter in fight.fighters]
        sheet = entry.sheet()
        sheet = next((one for one in sheets if one == sheet), sheet)
        self.roster = Roster.of([[fighter.name] for fighter in fight.fighters], [*sheets, sheet])
        self.entries[id(entry)], self.sheets[id(entry)], self.places[id(entry)] = entry, sheet, ()
        fighter = Fighter(
            index, side, name, entry.unknown_name or NAMELESS, sheet, self._tactic(id(entry), side)
        )
        self._raise_problems()
        return fighter

    def place_latecomer(self, fight: GardenFight, fighter: Fighter, entry: GardenEntry) -> None:
        self._place(fight, fighter, entry)
        self._raise_problems()

    def _raise_problems(self) -> None:
        if self.problems:
            raise errors_at(dict.fromkeys(self.problems))

    def _fighters(self) -> list[Fighter]:
        tactics = {entry: self._tactic(entry, Side(self.places[entry][0])) for entry in self.entries}
        for index, message in self.shared_rules_lacking.items():
            if index not in self.shared_rules_used:
                self.problems.append(Problem(("tactic", index), message))
        foes = [one for one in self.participants if one.side is Side.ENEMIES]
        aliases = numbered([one.entry.unknown_name or NAMELESS for one in foes])
        alias_of = {one.index: alias for one, alias in zip(foes, aliases, strict=True)}
        return [
            Fighter(
                one.index,
                one.side,
                one.name,
                alias_of.get(one.index, one.name),
                self.sheets[id(one.entry)],
                tactics[id(one.entry)],
            )
            for one in self.participants
        ]

    def _tactic(self, entry: int, side: Side) -> Tactic:
        point = self.file.breaking_point(self.entries[entry], side)
        sheet, own = self.sheets[entry], self.entries[entry].tactic
        written = self.file.tactic if own is None else own
        if isinstance(written, Style):
            return Tactic(written, (), point)
        rules: list[Rule] = []
        for index, order in enumerate(written):
            with self.at(*(() if own is None else self.places[entry]), "tactic", index):
                rules += (
                    self._shared_rule(index, order, sheet)
                    if own is None
                    else [order.rule(sheet, self.roster)]
                )
        return Tactic(style_of(written), tuple(rules), point)

    def _shared_rule(self, index: int, order: Order, sheet: Sheet) -> list[Rule]:
        """A rule at the top of the file is for those who can follow it, and somebody must be able to."""
        try:
            rule = order.rule(sheet, self.roster)
        except LacksPower as error:
            self.shared_rules_lacking.setdefault(index, str(error))
            return []
        self.shared_rules_used.add(index)
        return [rule]

    def _setup(self) -> Setup:
        file = self.file
        speaker: int = NOBODY
        if file.speaker is not None:
            with self.at("speaker"):
                speaker = self.roster.names.read(file.speaker)
        return Setup(
            alternating=file.rules.round == "alternating",
            signed=file.rules.resistances == "signed",
            full_blessing=file.rules.blessing == "full",
            party_hides=file.ambush in (Sides.PARTY, Sides.BOTH),
            enemies_hide=file.ambush in (Sides.ENEMIES, Sides.BOTH),
            talk=file.parley,
            speaker=speaker,
            identifies=file.identify is Identification.ROLLED,
        )

    def _place(self, fight: GardenFight, fighter: Fighter, entry: GardenEntry) -> None:
        fight.place(fighter, self.file.band if entry.band is None else entry.band)
        if isinstance(entry, Wizard):
            fighter.guard = entry.defend
        if entry.current_durability is not None:
            fighter.life = entry.current_durability
            set_status(fight, fighter, status_at(fighter.life))
        self._begin_running(fight, fighter, entry, ())

    def start_spells(
        self, fight: GardenFight, fighter: Fighter, entry: GardenEntry, but: Container[object]
    ) -> None:
        """For a latecomer: begin what its entry has running, `but` for these."""
        self._begin_running(fight, fighter, entry, but)
        self._raise_problems()

    def _begin_running(
        self, fight: GardenFight, fighter: Fighter, entry: GardenEntry, but: Container[object]
    ) -> None:
        for index, running in enumerate(entry.running):
            if running in but:
                continue
            with self.at(*self.places[id(entry)], "running", index):
                # Its rounds are counted from round 1, or from the round in which it joins.
                begins = max(fight.clock, TICKS_A_ROUND * entry.arrives)
                begin_effect(fight, fighter, self._running_spell(fighter, running), begins)

    def _running_spell(self, holder: Fighter, running: SpellName | EffectModel) -> Power:
        if isinstance(running, EffectModel):
            spell = running.build(Source.SPELL)
            self.roster.check_aids(spell)
        else:
            own = [spell for spell in holder.sheet.spells if spell.key == fold(running.name)]
            spell = own[0] if own else self._allys_spell(holder.side, running.name)
        if spell.effect not in LASTING or spell.duration == INSTANT:
            raise ValueError(
                _("{name} does not last, so it cannot be running.").format(name=quoted(spell.name))
            )
        return spell

    def _allys_spell(self, side: Side, name: str) -> Power:
        spells = self.spells_of_side[side]
        if fold(name) in spells:
            return spells[fold(name)]
        return spells[Vocabulary({key: [spell.name] for key, spell in spells.items()}).read(name)]

    def _check_blessings(self) -> None:
        for entry, sheet in self.sheets.items():
            items = [power for power in sheet.arms if power.source is Source.ITEM]
            for field, powers in (("spells", sheet.spells), ("items", items), ("traits", sheet.traits)):
                for index, power in enumerate(powers):
                    with self.at(*self.places[entry], field, index):
                        self.roster.check_aids(power)

    def _prepare_opening(self, fight: GardenFight) -> None:
        file = self.file
        with self.at("ambush"):
            self._hide(fight)
        with self.at():
            self._check_parley(fight)
        if file.surprise is not Sides.NEITHER:
            fight.surprisers = fight.party if file.surprise is Sides.PARTY else fight.enemies
        if file.identify is Identification.KNOWN:
            fight.identified = fight.enemies | fight.due_on(Side.ENEMIES)
        if file.identify is Identification.ROLLED:
            self._require_of_enemies("fame", _("The encounter rolls for identification, so this is needed."))

    def _hide(self, fight: GardenFight) -> None:
        if self.file.ambush is not Sides.NEITHER and self.file.surprise is not Sides.NEITHER:
            raise ValueError(_("“ambush” rolls for the surprise that “surprise” states. Keep one of them."))
        hiders = sum(one.bit for one in fight.fighters if concealment(one, Sense.SIGHT) is not None)
        for hides, side in (
            (fight.setup.party_hides, fight.party),
            (fight.setup.enemies_hide, fight.enemies),
        ):
            if hides and not hiders & side & fight.standing:
                raise ValueError(
                    _("Nobody on the ambushing side is hidden. Give one “hiding”, or a running concealment.")
                )
        fight.hidden = ambushers(fight)

    def _check_parley(self, fight: GardenFight) -> None:
        speakers = fight.party & fight.wizards & fight.able()
        if fight.setup.speaker != NOBODY and not has(speakers, fight.setup.speaker):
            raise error_at(["speaker"], _("The speaker must be a wizard of the party who can act."))
        if self.file.parley is not Talk.NONE and not fight.enemies & fight.standing:
            raise error_at(["parley"], _("A parley needs an enemy who is there from the start."))
        if self.file.parley is Talk.ROLLED:
            self._require_of_enemies("hostility", _("The encounter has a parley, so this is needed."))
            if not speakers:
                raise error_at(["parley"], _("The speaker must be a wizard of the party who can act."))

    def _require_of_enemies(self, field: str, message: str) -> None:
        self.problems += [
            Problem(("enemies", index, field), message)
            for index, entry in enumerate(self.file.enemies)
            if entry.count and getattr(entry, field) is None
        ]


def roster_of(fight: GardenFight) -> Roster:
    return Roster.of([[one.name] for one in fight.fighters], [one.sheet for one in fight.fighters])


def with_tactic(fight: GardenFight, who: int, tactic: Style | list[Order]) -> GardenFight:
    roster = roster_of(fight)
    rules = []
    for index, order in enumerate(rules_of(tactic)):
        try:
            rules.append(order.rule(fight.fighters[who].sheet, roster))
        except LacksPower as error:
            raise error_at([index], str(error)) from None
    twin = fight.copy()
    assert isinstance(twin, GardenFight)
    fighter = twin.fighters[who]
    fighter.tactic = Tactic(style_of(tactic), tuple(rules), fighter.tactic.breaking_point)
    twin.seat(fighter)
    return twin
