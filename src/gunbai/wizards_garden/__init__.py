"""Wizard's Garden: an encounter from the ambush to the last blow."""


def title() -> str:
    return "Wizard’s Garden"
