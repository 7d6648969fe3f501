"""The rules, one subject a file. They change the state and emit events, and import no tactic."""
