"""The parts from which each game builds the pydantic models that read users' input."""
