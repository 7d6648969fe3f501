# gunbai: compiled
"""What `smart` does with no foe in sight, as between two waves."""

from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import ESCAPE, STAND, Intent
from gunbai.sword_world.state.terms import ENTANGLED, PRONE
from gunbai.sword_world.tactics.basic import first_legal
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.judgement import Judgement
from gunbai.sword_world.tactics.smart_aid import weigh_rescues


def use_lull(judgement: Judgement, battle: Battle, fighter: Fighter) -> Intent | None:
    """Tend those who need it, or get up. It prepares no further, since it cannot know that more will come."""
    if fighter.sheet.spells:
        repertoire = judgement.repertoire(battle, fighter)
        thinking = Deliberation(judgement, battle, fighter, repertoire, 0, 0)
        weigh_rescues(thinking, repertoire)
        rescue = thinking.decision()
        if rescue is not None:
            return rescue
    return first_legal(battle, fighter, [STAND, ESCAPE]) if fighter.conditions & (PRONE | ENTANGLED) else None
