"""From what people write to the engine's objects: a fight, a choice, and the next fight's sheets."""
