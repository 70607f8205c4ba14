"""What a game is: the engine protocol, orders, events, dice and rulesets."""
