"""From what people write to the engine's objects: a fight, and a choice."""
