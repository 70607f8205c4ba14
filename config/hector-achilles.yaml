# Hector and Achilles. A house-rule file lists only what it changes.

# Who may turn the fate tile, and when.
#   each_move:  a side that has the greater total after playing its troop
#   each_round: the side with the greater total, after the defender's troop
tile_turns: each_move

rounds: 4          # in a battle, and so also the troops in a hand
favours: 3         # for each side
shame_markers: 6   # shared
broken_at: 5       # a pile with this many cards or fewer is gone
stalemate: 10      # this many tied battles in a row draw the game (our own rule)

# Strength: how many copies a side has in each of the six colours.
troops: {1: 2, 2: 2, 3: 2, 4: 2}

# Aias, Diomedes and Sarpedon follow the source. The others are our own.
heroes:
  achaeans:
    achilles: {colour: red, strength: 6}
    aias: {colour: brown, strength: 5}
    diomedes: {colour: blue, strength: 5}
    odysseus: {colour: green, strength: 4}
    agamemnon: {colour: purple, strength: 4}
    menelaus: {colour: yellow, strength: 3}
  trojans:
    hector: {colour: red, strength: 6}
    glaucus: {colour: brown, strength: 4}
    aeneas: {colour: blue, strength: 5}
    sarpedon: {colour: green, strength: 5}
    paris: {colour: purple, strength: 4}
    acamas: {colour: yellow, strength: 3}

# Clockwise round the square. Alpha and beta follow the source. The others are our own.
tiles:
  alpha: [green, yellow, purple, blue]
  beta: [green, red, brown, yellow]
  gamma: [purple, red, blue, brown]
  delta: [green, blue, red, purple]
  epsilon: [yellow, brown, blue, red]
  zeta: [green, purple, yellow, brown]
