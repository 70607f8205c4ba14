# Corners of sections 8 and 9, and of the end of a game.
case: a status stops culture through its last turn
turn: 7
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {statuses: {pillager: 8}}, Gaul: {statuses: {traitor: 7}}}
expect: {nations: {Rome: {culture: 0, statuses: {pillager: 8}}, Gaul: {culture: 1, statuses: {}}}}
---
case: a farming polis between two cities goes by initiative
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: farming}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {}}
rolls: {initiative: [Gaul]}
expect: {nations: {Rome: {food: 1}, Gaul: {food: 3}}}
---
case: a patron who is no partner is ignored
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: trade}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {trade: [B1]}, Gaul: {}}
rolls: {patron B1: Gaul}
expect: {nations: {Rome: {wealth: 4}, Gaul: {wealth: 1}}}
---
case: fishing counts radioactive shore, but no radioactive sea or enemy fleet
turn: 17
map: [S S S P, P P P S]
cells:
  A1: {radioactive: true}
  A2: {owner: Rome, city: Roma}
  B2: {owner: Rome, radioactive: true, rare: oil}
  C2: {owner: Rome}
  D1: {owner: Gaul, city: Lutetia}
nations:
  Rome: {techs: [fishing, geology], at_war: [Gaul]}
  Gaul: {wealth: 9, techs: [sailing], units: {1: fleet C1, 2: army D2}}
expect: {nations: {Rome: {food: 5, wealth: 3, score: 9}}}
---
case: trade finds a way round by sea
turn: 5
map: [P P P, S S S]
cells: {A1: {owner: Rome, city: Roma}, B1: {barbarians: 1}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {trade: [Gaul]}, Gaul: {}}
expect: {nations: {Rome: {wealth: 2}}}
---
case: the partner's enemy cuts trade, even inside a city at its end
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, C1: {owner: Egypt, city: Thebes}}
nations:
  Rome: {trade: [Gaul], allies: [Egypt]}
  Gaul: {trade: [Rome], at_war: [Egypt]}
  Egypt: {units: {1: army A1}, access: [Rome]}
expect: {nations: {Rome: {wealth: 1}, Gaul: {wealth: 1}}}
---
case: the armies of a hostile polis cut trade
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: military}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {trade: [Gaul]}, Gaul: {at_war: [B1]}}
expect: {nations: {Rome: {wealth: 1}}}
---
case: a cut route stops a polis's trade, but not its gift
turn: 5
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {barbarians: 1}
  C1: {polis: trade}
  D1: {owner: Gaul, city: Lutetia}
nations: {Rome: {trade: [C1]}, Gaul: {}}
expect: {nations: {Rome: {wealth: 3}}}
---
case: a lost occupier takes its cell's income with it
turn: 5
map: [D D P P]
cells: {A1: {owner: Rome, city: Roma}, D1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 9, units: {1: army A1, 2: army A1, 3: army C1}}, Gaul: {}}
expect: {nations: {Rome: {units: {}, food: 0, wealth: 10}}}
---
case: debt that loses a cell brings hunger in the next round
turn: 5
map: [D P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army A1, 2: army B1}}, Gaul: {}}
expect: {nations: {Rome: {units: {}, wealth: 1}}}
---
case: one nation's loss, if it comes first, saves another's army
turn: 5
map: [D D P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Rome}, C1: {owner: Gaul}, D1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {units: {1: army B1, 2: army C1}, at_war: [Gaul]}
  Gaul: {wealth: 5, units: {1: army D1, 2: army D1}}
rolls: {initiative: [Rome]}
expect: {nations: {Rome: {units: {1: army B1}}, Gaul: {units: {1: army D1, 2: army D1}, food: 1}}}
---
case: the same loss comes too late for a nation ahead in initiative
turn: 5
map: [D D P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Rome}, C1: {owner: Gaul}, D1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {units: {1: army B1, 2: army C1}, at_war: [Gaul]}
  Gaul: {wealth: 5, units: {1: army D1, 2: army D1}}
rolls: {initiative: [Gaul]}
expect: {nations: {Gaul: {units: {1: army D1}, food: 2}}}
---
case: leased food keeps an army alive
turn: 5
map: [D P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army A1}}, Gaul: {food: 1}}
orders: {Gaul: [give Rome 1 food]}
expect: {nations: {Rome: {units: {1: army A1}, food: 0, leased: {food: 1}}}}
---
case: a nation with only a unit is still in, until the end of the turn after it starves
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {}, Egypt: {units: {1: army B1}}}
expect: {nations: {Egypt: {out: false, units: {}}}}
---
case: a nation that gives away its last cell is out, and its treaties lapse
turn: 5
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul, city: Lutetia}
  C1: {owner: Egypt, city: Thebes}
  D1: {polis: military}
nations: {Rome: {allies: [Egypt], trade: [Egypt]}, Gaul: {}, Egypt: {allies: [D1], at_war: [Gaul]}}
orders: {Egypt: [give Rome C1]}
expect: {over: false, nations: {Egypt: {out: true, allies: [], science: 0}, Rome: {allies: [], trade: []}, Gaul: {at_war: []}}}
---
case: a tie is shared, and a lease in the last turn is lost
turn: 20
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {food: 1, wealth: 4, production: 2}, Gaul: {culture: 9}}
orders: {Rome: [give Gaul 1 food]}
expect: {over: true, winners: [Rome, Gaul], nations: {Rome: {score: 3}, Gaul: {food: 0, leased: {food: 0}}}}
---
case: with nobody left there is no winner
turn: 5
map: [P S]
cells: {}
nations: {Rome: {}, Gaul: {}}
expect: {over: true, turn: 5, winners: []}
---
case: a finished game stays as it is
turn: 20
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {science: 2}, Gaul: {}}
over: true
winners: [Gaul]
orders: {Rome: [research crafts]}
expect: {over: true, winners: [Gaul], nations: {Rome: {refused: [1], science: 2}}}
