"""The rules, in four layers: basics, magic, combat and sequence. Each imports only from those before it."""
