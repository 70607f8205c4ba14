# Corners of section 4. The format is in docs/positions.md.
case: start is refused after turn 1
turn: 2
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {}}
orders: {Rome: [start crafts]}
expect: {nations: {Rome: {refused: [1], techs: []}}}
---
case: a refused start still leaves the default technology
turn: 1
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {}}
orders: {Rome: [start banking, research crafts]}
expect: {nations: {Rome: {refused: [1, 2], techs: [currency]}}}
---
case: an unreadable order is refused and the list goes on
turn: 3
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {science: 4}, Gaul: {}}
orders: {Rome: [dance, convert 0 wealth science, RESEARCH  Iron Weapons, изучить ремёсла]}
expect: {nations: {Rome: {refused: [1, 2], techs: [iron_weapons, crafts]}}}
---
case: a modern technology needs three medieval ones, and no ancient
turn: 3
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {science: 12, techs: [banking, art, castles]}, Gaul: {}}
orders: {Rome: [research printing, research geology]}
expect: {nations: {Rome: {refused: [1], science: 5}}}
---
case: a claimed technology opens an era, and each treasure is claimed once
turn: 3
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {science: 4, treasures: 2, techs: [crafts, fishing]}, Gaul: {}}
orders: {Rome: [claim crafts, claim sailing, research art, claim wealth, claim wealth]}
expect: {nations: {Rome: {refused: [1, 5], techs: [crafts, fishing, sailing, art], wealth: 6}}}
---
case: the present government cannot be chosen, and despotism needs nothing
turn: 3
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {government: monarchy, techs: [monarchy]}, Gaul: {}}
orders: {Rome: [government monarchy, government despotism]}
expect: {nations: {Rome: {refused: [1], government: despotism}}}
---
case: an army can be built in an occupied city, but not in one's own that is lost
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, C1: {owner: Gaul, city: Alesia}}
nations:
  Rome: {wealth: 9, production: 1, food: 1, units: {1: army B1}, at_war: [Gaul]}
  Gaul: {wealth: 3, production: 1, food: 1}
orders: {Rome: [build army B1], Gaul: [build army B1]}
expect: {nations: {Rome: {units: {1: army B1, 2: army B1}}, Gaul: {refused: [1]}}}
---
case: disbanding an occupier gives up the cell for the orders below
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 2, units: {1: army B1}}, Gaul: {}}
orders: {Rome: [move 1 A1, disband 1, assimilate B1]}
expect: {cells: {B1: {holder: null}}, nations: {Rome: {refused: [3], units: {}, next_unit: 2}}}
---
case: an owner cannot found, give or inspire where an enemy occupies
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Rome}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, production: 1, food: 1, culture: 2}, Gaul: {units: {1: army B1}, at_war: [Rome]}}
orders: {Rome: [found B1, give Gaul B1, assimilate B1, inspire B1 science]}
expect: {nations: {Rome: {refused: [1, 2, 3, 4]}}}
---
case: a fleet is built among allies, but not among strangers
turn: 5
map: [S P S, P P P]
cells: {A2: {owner: Gaul, city: Lutetia}, B1: {owner: Rome, city: Roma}, C2: {owner: Egypt, city: Thebes}}
nations:
  Rome: {wealth: 20, production: 4, techs: [steel_ships], allies: [Gaul]}
  Gaul: {wealth: 2, units: {1: fleet A1}}
  Egypt: {units: {1: army C1}}
orders: {Rome: [build fleet C1, build fleet A1]}
expect: {nations: {Rome: {refused: [1], units: {1: fleet A1}}}}
---
case: enemies who build fleets in the same sea fight at once
turn: 5
map: [P S P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {wealth: 9, production: 2, techs: [sailing], at_war: [Gaul]}
  Gaul: {wealth: 9, production: 2, techs: [sailing]}
orders: {Rome: [build fleet B1], Gaul: [build fleet B1]}
rolls: {initiative: [Gaul], duel B1: [attacker]}
expect: {nations: {Rome: {units: {}}, Gaul: {units: {1: fleet B1}, victories: 1}}}
---
case: a bomb is disbanded with no refund
turn: 15
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {bombs: 1}, Gaul: {}}
orders: {Rome: [disband bomb, disband bomb, nuke B1, build bomb]}
expect: {nations: {Rome: {refused: [2, 3, 4], bombs: 0, wealth: 1}}}
---
case: a levy needs food, and each polis gives its own
turn: 5
map: [P P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {polis: military}
  C1: {polis: military}
  D1: {polis: military}
  E1: {owner: Gaul, city: Lutetia}
nations: {Rome: {food: 2, wealth: 5, techs: [biology], allies: [B1, C1, D1], access: [B1, C1, D1]}, Gaul: {}}
orders: {Rome: [levy B1, levy C1, levy D1, levy A1]}
expect: {nations: {Rome: {refused: [3, 4], units: {1: army B1, 2: army C1}}}}
---
case: inspired production can be spent but not leased
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 4, production: 1}, Gaul: {}}
orders: {Rome: [inspire A1 production, inspire A1 production, give Gaul 2 production, give Gaul 1 production, give Gaul 1 production]}
expect: {nations: {Rome: {refused: [3, 5], wealth: 2}, Gaul: {production: 2, leased: {production: 1}}}}
---
case: what was leased cannot be leased on, and lasts one turn
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {food: 3, leased: {food: 2}}, Gaul: {}}
orders: {Rome: [give Gaul 2 food, give Gaul 1 food]}
expect: {nations: {Rome: {refused: [1], food: 1, leased: {food: 0}}, Gaul: {food: 2}}}
---
case: nationalism halves the inspiring of units alone
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 3, government: nationalism, techs: [nationalism], units: {1: army A1}}, Gaul: {}}
orders: {Rome: [inspire 1, inspire 1, inspire A1 science, inspire 2]}
expect: {nations: {Rome: {refused: [3, 4], culture: 2}}}
---
case: a razed polis leaves a cell with no owner and no war
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: trade, armies: 0}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [pillage], units: {1: army B1}, at_war: [B1]}, Gaul: {}}
orders: {Rome: [raze B1, treaty B1 peace, raze B1], Gaul: [war B1]}
expect: {cells: {B1: {polis: null, city: null, owner: null, holder: Rome}}, nations: {Rome: {refused: [2, 3], at_war: []}, Gaul: {refused: [], at_war: []}}}
---
case: an assimilated city can no longer be razed
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, C1: {owner: Gaul, city: Alesia}}
nations: {Rome: {culture: 2, techs: [pillage], units: {1: army B1}, at_war: [Gaul]}, Gaul: {}}
orders: {Rome: [assimilate B1, raze B1]}
expect: {cells: {B1: {owner: Rome, city: true}}, nations: {Rome: {refused: [2]}}}
---
case: a polis costs 4 culture to assimilate
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: farming}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 3, units: {1: army B1}, at_war: [B1]}, Gaul: {}}
orders: {Rome: [assimilate B1]}
expect: {nations: {Rome: {refused: [1]}}}
---
case: two nations may pay to clean the same cell, which is not theirs
turn: 18
map: [P S P]
cells: {A1: {owner: Rome, city: Roma}, B1: {radioactive: true}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 6, techs: [cleanup]}, Gaul: {wealth: 6, techs: [cleanup]}}
orders: {Rome: [clean A1, clean B1], Gaul: [clean B1]}
expect: {cells: {B1: {radioactive: false}}, nations: {Rome: {refused: [1], wealth: 1}, Gaul: {wealth: 1}}}
---
case: an order for a later phase changes nothing for the checks below
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Rome}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5, production: 1, food: 1}, Gaul: {}}
orders: {Rome: [war Gaul, war Gaul, treaty Gaul peace, give Gaul B1, found B1 Ostia]}
expect: {cells: {B1: {owner: Gaul, city: Ostia}}, nations: {Rome: {refused: [3], at_war: [Gaul]}}}
---
case: a nation is another one, still in the game
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {wealth: 5}, Gaul: {}, Egypt: {out: true, science: 2}}
orders: {Rome: [war Rome, war Egypt, give Egypt 1 wealth, treaty B1 trade], Egypt: [research crafts]}
rolls: {initiative: [Egypt, Gaul]}
expect: {nations: {Rome: {refused: [1, 2, 3, 4]}, Egypt: {refused: [1], science: 2, out: true}}}
---
case: a technology learned in the list can be given, and works for the next income
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {science: 2}, Gaul: {}}
orders: {Rome: [give Gaul crafts, research crafts, give Gaul crafts]}
expect: {nations: {Rome: {refused: [1]}, Gaul: {techs: [crafts], production: 2}}}
---
case: a cell is given to the first named, and not if the giver's army has come
turn: 5
map: [P P P P P]
cells:
  A1: {owner: Rome}
  B1: {owner: Rome, city: Roma}
  C1: {owner: Rome}
  D1: {owner: Gaul, city: Lutetia}
  E1: {owner: Egypt, city: Thebes}
nations: {Rome: {units: {1: army B1}}, Gaul: {}, Egypt: {}}
orders: {Rome: [give Gaul B1, give Egypt A1, give Gaul A1, give Gaul C1, move 1 C1]}
expect: {cells: {A1: {owner: Egypt}, C1: {owner: Rome}}, nations: {Rome: {refused: [1]}}}
---
case: under fog an order may not name what is out of sight, but a move and a bomb may
turn: 15
map: [P P P P P]
cells: {A1: {owner: Rome, city: Roma}, D1: {polis: trade}, E1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 9, bombs: 1, units: {1: army A1}}, Gaul: {units: {1: army E1}}}
fog: private
orders: {Rome: [unrest E1 science, unrest Gaul 1, treaty D1 trade, move 1 E1, nuke D1]}
expect: {cells: {D1: {radioactive: true}}, nations: {Rome: {refused: [1, 2, 3]}}}
---
case: under shared fog whatever anyone has seen can be named
turn: 5
map: [P P P P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  D1: {polis: trade}
  F1: {polis: trade}
  G1: {owner: Gaul, city: Lutetia}
nations: {Rome: {culture: 2}, Gaul: {}}
fog: shared
orders: {Rome: [unrest G1 science, treaty D1 trade, treaty F1 trade]}
expect: {nations: {Rome: {refused: [2], trade: [F1]}}}
---
case: an ally's sight counts, and a polis once seen can be named
turn: 5
map: [P P P P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  D1: {polis: trade}
  F1: {owner: Egypt, city: Thebes}
  G1: {owner: Gaul, city: Lutetia}
nations: {Rome: {culture: 2, allies: [Gaul], memory: {D1: {terrain: P, polis: trade}}}, Gaul: {}, Egypt: {}}
fog: private
orders: {Rome: [unrest F1 science, treaty D1 trade]}
expect: {nations: {Rome: {refused: [], trade: [D1]}}}
---
case: war on a remembered polis that is gone comes to nothing
turn: 5
map: [P P P P P]
cells: {A1: {owner: Rome, city: Roma}, E1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {memory: {C1: {terrain: P, polis: trade}}}, Gaul: {}}
fog: private
orders: {Rome: [treaty C1 trade, war C1]}
expect: {nations: {Rome: {refused: [], trade: [], at_war: []}}}
---
case: an army that is levied and disbanded at once has seen the cells around it
turn: 5
fog: shared
map: [P P P P P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, F1: {polis: military}}
nations: {Rome: {food: 1, allies: [F1]}, Gaul: {}}
orders: {Rome: [levy F1, disband 1]}
expect: {seen: [A1, B1, C1, E1, F1, G1]}
