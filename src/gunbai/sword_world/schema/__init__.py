"""The models that read a Sword World encounter file, and build the engine's objects from it."""
