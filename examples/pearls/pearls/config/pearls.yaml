turns: 5
deepest: 5
