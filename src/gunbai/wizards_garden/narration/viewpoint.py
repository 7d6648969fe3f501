"""The one place through which the log names a combatant or shows one of its numbers."""

from functools import cached_property

from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.narration.phrases import name_of, power_name
from gunbai.wizards_garden.state.records import records_of
from gunbai.wizards_garden.state.sheets import Sheet


class Viewpoint:
    """The GM's. A view for the players overrides these methods."""

    def __init__(self, fight: GardenFight) -> None:
        self.fight = fight

    def name(self, who: int) -> str:
        """Where identification is rolled, a foe goes by its unknown name (不確定名) unless it succeeded."""
        fighter = self.fight.fighters[who]
        return fighter.name if self.fight.identified & fighter.bit else self.first_impression(who)

    def first_impression(self, who: int) -> str:
        """Its name before the identification."""
        fighter = self.fight.fighters[who]
        return fighter.alias if self.fight.setup.identifies else fighter.name

    def kind_name(self, who: int, identified: bool) -> str:
        """What all of its kind are called, without a number."""
        sheet = self.fight.fighters[who].sheet
        return sheet.name if identified else sheet.profile.unknown_name or self.fight.fighters[who].alias

    def called(self, name: str) -> str:
        """An event holds a record's `name`. In English, this is its `english` if it has one."""
        return self._translated.get(name) or power_name(name)

    @cached_property
    def _translated(self) -> dict[str, str]:
        distinct = {(id(one.sheet), id(one.effects), id(one.tactic)): one for one in self.fight.fighters}
        records = (record for one in distinct.values() for record in records_of(one))
        return {record.name: name_of(record) for record in records if record.english}

    def sheet(self, who: int) -> Sheet:
        return self.fight.fighters[who].sheet

    def figure(self, who: int, text: str) -> str:
        """`text` holds numbers or dice of `who`."""
        return text
