# Positions as people write them, including some that play could not reach.
case: a nation that is alone plays its turn and wins
turn: 3
map: [P M F, P P S]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {rare: gold, occupier: Rome}
  A2: {polis: military, armies: 2}
  B2: {barbarians: 1, radioactive: true}
nations: {Rome: {wealth: 3, science: 2, culture: 2, production: 2, units: {1: army B1}}}
orders: {Rome: [assimilate B1, move 1 C1, research currency]}
rolls: {initiative: [Rome], barbarians C1: 7, duel C1: [attacker], lineup C1: strongest, patron A2: Rome}
expect:
  turn: 3
  over: true
  winners: [Rome]
  cells: {B1: {owner: Rome}, C1: {holder: Rome}}
  nations: {Rome: {wealth: 4, techs: [currency], score: 6, refused: []}}
---
case: access on one side is a one-way alliance
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army A1}, access: [Gaul]}, Gaul: {units: {1: army B1}}}
orders: {Rome: [move 1 B1], Gaul: [move 1 A1]}
expect:
  nations:
    Rome: {units: {1: army B1}, allies: [Gaul], access: [Gaul]}
    Gaul: {units: {1: army B1}, allies: [Rome], access: []}
---
case: wars and treaties with a nation that is out have lapsed
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {at_war: [Huns]}, Huns: {out: true, allies: [Gaul]}, Gaul: {trade: [Huns]}}
orders: {Rome: [treaty Huns peace]}
expect: {nations: {Rome: {at_war: [], refused: [1]}, Huns: {out: true, allies: []}, Gaul: {allies: [], trade: []}}}
---
case: a polis may be named as its own owner, and have a treaty that it would not make
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: trade, owner: B1, city: Tyre}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {food: 1, access: [B1]}, Gaul: {}}
orders: {Rome: [levy B1]}
expect: {cells: {B1: {owner: null, city: Tyre, armies: 1}}, nations: {Rome: {allies: [B1], refused: [1]}}}
---
case: a rare resource at sea gives nothing, and barbarians there are sunk like any army
turn: 5
map: [P S S P]
cells: {A1: {owner: Rome, city: Roma}, B1: {rare: pearls}, C1: {barbarians: 1}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 1, techs: [sailing], units: {1: fleet B1}}, Gaul: {}}
orders: {Rome: [move 1 C1]}
expect: {cells: {C1: {barbarians: 0}}, nations: {Rome: {wealth: 0, victories: 1, units: {1: fleet C1}}}}
---
case: without ships a fleet lies still, and an army at sea can only land
turn: 5
map: [P S S P]
cells: {A1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, units: {1: fleet B1, 2: army B1}}, Gaul: {}}
orders: {Rome: [move 1 C1, move 2 C1, move 2 A1]}
expect: {nations: {Rome: {refused: [2], units: {1: fleet B1, 2: army A1}}}}
---
case: either kind of empty brackets means none
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: [], statuses: [], techs: {}}, Gaul: {}}
orders: []
rolls: []
expect: {turn: 6, nations: {Rome: {wealth: 1}}}
---
case: a finished game that names no winner is won by the highest score
turn: 20
over: true
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {wealth: 5}, Huns: {out: true, wealth: 99}}
expect: {turn: 20, over: true, winners: [Gaul]}
