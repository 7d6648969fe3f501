"""What a fight is made of. It holds no rule and no tactic."""
