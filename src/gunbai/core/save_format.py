"""What is saved of the classes that every game shares. A tag outlives its class's name and module."""

from gunbai.core import (
    batch,
    combatant,
    dice,
    events,
    fight,
    itinerary,
    log,
    morale,
    morale_state,
    orders,
    tactics,
)
from gunbai.core.registry import Record, Registry

COMBATANT = Record(
    combatant.Combatant,
    given="index side name",
    assigned="life mind fell dead damage_dealt",
    derived="bit max_life max_mind fights_ahead kept_back",
)
FIGHT = Record(
    fight.Fight,
    given="party enemies",
    assigned="""
        dice log standing offstage due arrivals summoned identified seen_casting seen_healing
        morale round outcome timed_out prolonged decider actions promised
    """,
)

REGISTRY: Registry = {
    "Side": combatant.Side,
    "Outcome": fight.Outcome,
    "Style": tactics.Style,
    "When": tactics.When,
    "Pick": tactics.Pick,
    "BreakingPoint": morale.BreakingPoint,
    "Headway": Record(
        morale_state.Headway, assigned="most_harm most_drain drew_blood borne_then idle_rounds idle_turns"
    ),
    "Morale": Record(
        morale_state.Morale, assigned="party enemies breaking yielding broken causes stalemate_rounds parting"
    ),
    "SeededDice": Record(dice.SeededDice, given="seed stream refills", assigned="position"),
    "ScriptedDice": Record(dice.ScriptedDice, given="throws afterwards"),
    "Log": Record(log.Log, given="listening", assigned="events"),
    "Modifier": events.Modifier,
    "RoundBegan": events.RoundBegan,
    "Arrived": events.Arrived,
    "BrokeOff": events.BrokeOff,
    "FightEnded": events.FightEnded,
    "Leg": Record(itinerary.Leg, given="fight minutes times out_of thrift kept_back", transient=True),
    "Itinerary": Record(itinerary.Itinerary, given="start seats legs tends fewest", transient=True),
    "Amendment": Record(orders.Amendment, transient=True),
    "Count": Record(batch.Count, assigned="fights first", transient=True),
    "Fates": Record(batch.Fates, assigned="felled held surrendered fled", transient=True),
    "CombatantTally": Record(
        batch.CombatantTally, assigned="absences falls deaths life mind damage_dealt", transient=True
    ),
    "Tally": Record(
        batch.Tally,
        given="headcount",
        assigned="""
            fights actions timeouts rounds combatants
            wins losses draws parleys escapes party_falls party_deaths
            foes_fates party_fates scenes entering
        """,
        transient=True,
    ),
}
