"""Sword World RPG, first edition (ソード・ワールドRPG 完全版)."""

from gunbai.locale import translator

_ = translator("sword_world")


def title() -> str:
    return _("Sword World RPG")
