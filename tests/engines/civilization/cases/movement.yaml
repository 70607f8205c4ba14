# Corners of routes, occupation and section 6.
case: left comes before down, and right before down
turn: 4
map: [P P P, P P P, P P P]
cells: {B1: {owner: Rome, city: Roma}, C3: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, techs: [biology], units: {1: army B1, 2: army B1}}, Gaul: {}}
orders: {Rome: [move 1 A2, move 2 С2]}
rolls: {barbarians A1: 7, barbarians C1: 7}
expect: {nations: {Rome: {units: {1: army A1, 2: army C1}}}}
---
case: of equal ways round a lake, the upper is taken
turn: 4
map: [P P P, P S P, P P P]
cells: {A2: {owner: Rome, city: Roma}, C3: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army A2}}, Gaul: {}}
orders: {Rome: [move 1 C2]}
rolls: {barbarians A1: 7}
expect: {nations: {Rome: {units: {1: army A1}}}}
---
case: a route is fixed when it is checked, but the range is not
turn: 4
map: [P S P, P P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {science: 4, units: {1: army A1}}, Gaul: {}}
orders: {Rome: [move 1 C1, research sailing, research horseback_riding]}
rolls: {barbarians A2: 7, barbarians B2: 7}
expect: {nations: {Rome: {units: {1: army B2}}}}
---
case: a move goes through each cell named, and a move to its own cell stays
turn: 4
map: [P P P P]
cells: {B1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, techs: [logistics], units: {1: army B1, 2: army B1}}, Gaul: {}}
orders: {Rome: ["move 1,2 A1 C1", move 2 B1]}
rolls: {barbarians A1: 12, barbarians C1: 7}
expect: {cells: {A1: {owner: Rome}}, nations: {Rome: {units: {1: army C1, 2: army B1}}}}
---
case: a move is refused whole if one unit has no route
turn: 4
map: [P S S P]
cells: {A1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, techs: [sailing], units: {1: army A1, 2: fleet C1}}, Gaul: {}}
orders: {Rome: ["move 1,2 B1 A1", "move 1,3 B1"]}
expect: {nations: {Rome: {refused: [1, 2], units: {1: army A1, 2: fleet C1}}}}
---
case: an unseen cell counts as passable, and the army stops at the shore
turn: 4
map: [P P S P P P]
cells: {A1: {owner: Rome, city: Roma}, F1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [transport], units: {1: army A1}}, Gaul: {}}
fog: private
orders: {Rome: [move 1 D1]}
rolls: {barbarians B1: 7}
expect: {nations: {Rome: {refused: [], units: {1: army B1}}}}
---
case: a sea step leaves no time for land at range 1
turn: 4
map: [P S P P]
cells: {A1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [steel_ships], units: {1: army A1}}, Gaul: {}}
orders: {Rome: [move 1 C1]}
expect: {nations: {Rome: {units: {1: army B1}}}}
---
case: thirds add up to exactly one turn
turn: 4
map: [P S S P P P]
cells: {A1: {owner: Rome, city: Roma}, F1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [navigation, logistics], units: {1: army A1}}, Gaul: {}}
orders: {Rome: [move 1 E1]}
rolls: {barbarians D1: 7}
expect: {nations: {Rome: {units: {1: army D1}}}}
---
case: a cell is rolled for once a turn, and not at all if it was held at the opening
turn: 4
map: [P P P P P]
cells: {A1: {owner: Rome, city: Roma}, E1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, techs: [transport], units: {1: army B1, 2: army A1}}, Gaul: {}}
orders: {Rome: [move 1 D1, move 2 C1]}
rolls: {barbarians B1: 2, barbarians C1: 7, "barbarians C1 #2": 2, barbarians D1: 7, duel B1: [defender], duel C1: [defender]}
expect: {nations: {Rome: {units: {1: army D1, 2: army C1}}}}
---
case: barbarians who stayed are fought without a roll
turn: 4
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {barbarians: 2}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army A1}}, Gaul: {}}
orders: {Rome: [move 1 B1]}
rolls: {barbarians B1: 12, duel B1: [attacker, attacker]}
expect: {cells: {B1: {barbarians: 0, owner: null, holder: Rome}}, nations: {Rome: {victories: 2}}}
---
case: units from two cells that enter one are a single group
turn: 4
map: [P P P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Rome}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, units: {1: army C1, 2: army A1}}, Gaul: {}}
orders: {Rome: [move 2 B1, move 1 B1]}
rolls: {barbarians B1: 3, duel B1: [defender, attacker]}
expect: {nations: {Rome: {units: {2: army B1}}}}
---
case: a near unit gets there before a far one with better initiative
turn: 4
map: [P P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Rome}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [horseback_riding], units: {1: army A1}}, Gaul: {units: {1: army D1}}}
orders: {Rome: [move 1 C1], Gaul: [move 1 C1]}
rolls: {initiative: [Rome], barbarians C1: 7}
expect: {nations: {Rome: {units: {1: army B1}}, Gaul: {units: {1: army C1}}}}
---
case: a blocked group does not try again
turn: 4
map: [P P P P]
cells: {A1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [transport], units: {1: army A1}}, Gaul: {units: {1: army B1}}}
orders: {Rome: [move 1 B1], Gaul: [move 1 C1]}
rolls: {initiative: [Rome], barbarians C1: 7}
expect: {nations: {Rome: {units: {1: army A1}}}}
---
case: a third nation's units block a guest, but not the holder
turn: 4
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations:
  Rome: {units: {1: army A1}, allies: [Gaul], access: [Gaul]}
  Gaul: {units: {1: army C1}}
  Egypt: {units: {1: army B1}, allies: [Gaul], access: [Gaul]}
orders: {Rome: [move 1 B1], Gaul: [move 1 B1]}
expect: {nations: {Rome: {units: {1: army A1}}, Gaul: {units: {1: army B1}}}}
---
case: a stranger's fleet blocks the sea
turn: 4
map: [P S P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {techs: [sailing], units: {1: army A1}}
  Gaul: {wealth: 2, techs: [sailing], units: {1: fleet B1}}
orders: {Rome: [move 1 B1]}
expect: {nations: {Rome: {units: {1: army A1}}}}
---
case: a closed border shelters an enemy
turn: 4
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations:
  Rome: {units: {1: army A1}, at_war: [Egypt]}
  Gaul: {}
  Egypt: {units: {1: army B1}, allies: [Gaul], access: [Gaul]}
orders: {Rome: [move 1 B1]}
expect: {nations: {Rome: {units: {1: army A1}}, Egypt: {units: {1: army B1}}}}
---
case: the occupier stays so when an ally joins it
turn: 4
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army A1}, allies: [Gaul], access: [Gaul]}, Gaul: {units: {1: army B1}}}
orders: {Rome: [move 1 B1]}
rolls: {initiative: [Rome]}
expect: {cells: {B1: {holder: Gaul}}, nations: {Rome: {units: {1: army B1}}}}
---
case: when the occupier leaves, the first in initiative takes over
turn: 4
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {occupier: Rome}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations: {Rome: {units: {1: army B1}}, Gaul: {units: {1: army B1}}, Egypt: {units: {1: army B1}}}
orders: {Rome: [move 1 A1]}
rolls: {initiative: [Rome, Egypt, Gaul]}
expect: {cells: {B1: {holder: Egypt}}, nations: {Gaul: {units: {1: army C1}}}}
---
case: a common ally keeps out of the battle, and takes over the cell
turn: 4
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {occupier: Gaul}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations:
  Rome: {units: {1: army A1}, at_war: [Gaul], allies: [Egypt], access: [Egypt]}
  Gaul: {units: {1: army B1}, allies: [Egypt]}
  Egypt: {units: {1: army B1}}
orders: {Rome: [move 1 B1]}
rolls: {initiative: [Rome], duel B1: [attacker, defender]}
expect: {cells: {B1: {holder: Egypt}}, nations: {Rome: {units: {1: army B1}, victories: 1}}}
---
case: a guest at war attacks its host, whatever the initiative
turn: 4
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {units: {1: army B1}, allies: [Gaul], access: [Gaul]}
  Gaul: {culture: 3, units: {1: army B1}}
orders: {Gaul: [war Rome]}
rolls: {initiative: [Gaul], duel B1: [attacker]}
expect: {cells: {B1: {holder: Rome}}, nations: {Rome: {statuses: {}}, Gaul: {units: {}, statuses: {}, culture: 4}}}
---
case: enemy armies at sea together move on freely
turn: 4
map: [P S P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {techs: [sailing], units: {1: army B1}, at_war: [Gaul]}
  Gaul: {techs: [sailing], units: {1: army B1}}
orders: {Rome: [move 1 A1]}
expect: {nations: {Rome: {units: {1: army A1}}, Gaul: {units: {1: army B1}}}}
---
case: armies that sail into a fleet are lost
turn: 4
map: [P S P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {techs: [sailing], units: {1: army A1}, at_war: [Gaul]}
  Gaul: {wealth: 2, techs: [sailing], units: {1: fleet B1}}
orders: {Rome: [move 1 B1]}
expect: {nations: {Rome: {units: {}}, Gaul: {victories: 1}}}
---
case: armies lost at sea count for the front fleet
turn: 4
map: [P S S P P]
cells: {A1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}, E1: {owner: Egypt, city: Thebes}}
nations:
  Rome: {wealth: 9, techs: [sailing], units: {1: army B1, 2: fleet B1, 3: fleet B1}, at_war: [Gaul]}
  Gaul: {wealth: 2, techs: [sailing], units: {1: fleet C1}, allies: [Egypt]}
  Egypt: {wealth: 2, techs: [sailing], units: {1: fleet C1}}
orders: {Rome: ["move 1,2,3 C1"]}
rolls: {initiative: [Rome, Gaul, Egypt], duel C1: [defender, attacker, defender]}
expect: {nations: {Rome: {units: {}, victories: 1}, Gaul: {victories: 1}, Egypt: {victories: 2}}}
---
case: an escorted army sails on after a victory
turn: 4
map: [P S S P P]
cells: {A1: {owner: Rome, city: Roma}, E1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {wealth: 9, techs: [sailing, horseback_riding], units: {1: army B1, 2: fleet B1}, at_war: [Gaul]}
  Gaul: {techs: [sailing], units: {1: fleet C1, 2: army C1}}
orders: {Rome: [move 1 D1, move 2 C1]}
rolls: {duel C1: [attacker], barbarians D1: 7}
expect: {nations: {Rome: {units: {1: army D1, 2: fleet C1}, victories: 2}}}
---
case: a polis's armies stand before its Seigneur's
turn: 4
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: military}, C1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {units: {1: army A1}, at_war: [B1]}
  Gaul: {techs: [gunpowder], units: {1: army B1}, allies: [B1], access: [B1]}
orders: {Rome: [move 1 B1]}
rolls: {lineup B1: weakest, duel B1: [attacker, attacker, defender]}
expect: {cells: {B1: {armies: 0, holder: null}}, nations: {Gaul: {victories: 1, allies: [B1], statuses: {}}}}
---
case: the city bonus is added after strength stops at 0, and counts in the line-up
turn: 4
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, C1: {owner: Egypt, city: Thebes}}
nations:
  Rome: {culture: 6, units: {1: army A1}, at_war: [Gaul]}
  Gaul: {techs: [city_walls], units: {1: army B1}, allies: [Egypt]}
  Egypt: {units: {1: army B1}, access: [Gaul]}
orders: {Rome: [unrest Gaul 1, unrest Gaul 1, unrest Gaul 1, move 1 B1]}
rolls: {initiative: [Gaul], lineup B1: weakest, duel B1: [attacker, defender]}
expect: {nations: {Gaul: {units: {1: army B1}}, Egypt: {units: {}}}}
---
case: an army is sent to the nearest city, the lowest row first
turn: 4
map: [P P P, P P P, P P P]
cells:
  A2: {owner: Rome, city: Roma}
  B1: {owner: Rome, city: Ostia}
  B2: {owner: Gaul}
  C3: {owner: Gaul, city: Lutetia}
nations: {Rome: {units: {1: army B2}, allies: [Gaul], access: [Gaul]}, Gaul: {}}
orders: {Gaul: [cancel Rome alliance]}
expect: {nations: {Rome: {units: {1: army B1}, access: []}}}
---
case: an army with no city to go to is disbanded
turn: 4
map: [P P P]
cells: {A1: {owner: Rome}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, units: {1: army B1}}, Gaul: {}}
expect: {nations: {Rome: {units: {}, out: false}}}
