"""How combatants choose when no person does."""
