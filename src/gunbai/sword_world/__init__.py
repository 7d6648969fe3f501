"""Sword World RPG, first edition (ソード・ワールドRPG 完全版)."""
