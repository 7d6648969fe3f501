"""Wizard's Garden: an encounter from the ambush to the last blow."""

from gunbai.locale import translator

_ = translator("wizards_garden")


def title() -> str:
    return _("Wizard’s Garden")
