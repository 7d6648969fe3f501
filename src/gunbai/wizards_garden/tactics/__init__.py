"""How combatants choose when no person chooses for them."""
