# Corners of diplomacy, intrigue, bombs, polises and statuses.
case: peace and an alliance can be made in one turn
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {at_war: [Gaul]}, Gaul: {}}
orders: {Rome: [treaty Gaul alliance give, treaty Gaul peace], Gaul: [treaty Rome peace, treaty Rome alliance take]}
expect: {nations: {Rome: {at_war: [], allies: [Gaul], access: []}, Gaul: {access: [Rome]}}}
---
case: one side's peace is not enough, and nations at war make no treaty
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {at_war: [Gaul]}, Gaul: {}}
orders: {Rome: [treaty Gaul peace, treaty Gaul trade, treaty Gaul peace give], Gaul: [treaty Rome trade]}
expect: {nations: {Rome: {refused: [3], at_war: [Gaul], trade: []}}}
---
case: a later offer replaces an earlier one, and a new treaty the old
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {trade: [Gaul]}, Gaul: {trade: [Rome]}}
orders: {Rome: [treaty Gaul trade, treaty Gaul trade give], Gaul: [treaty Rome trade take]}
expect: {nations: {Rome: {trade: []}, Gaul: {trade: [Rome]}}}
---
case: a declaration of war spoils a treaty that both ordered
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {}}
orders: {Rome: [treaty Gaul trade, war Gaul], Gaul: [treaty Rome trade]}
expect: {nations: {Rome: {at_war: [Gaul], trade: []}}}
---
case: the giver of trade can cancel it
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {}, Gaul: {trade: [Rome]}}
orders: {Rome: [cancel Gaul alliance, cancel Gaul trade]}
expect: {nations: {Rome: {refused: [1]}, Gaul: {trade: []}}}
---
case: both who declare war are traitors if both attack
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 2, trade: [Gaul]}, Gaul: {culture: 2}}
orders: {Rome: [war Gaul, unrest B1 science], Gaul: [war Rome, unrest A1 science]}
expect: {nations: {Rome: {statuses: {traitor: 6}}, Gaul: {statuses: {traitor: 6}}}}
---
case: intrigue needs every treaty ended by earlier orders
turn: 5
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 20, allies: [Gaul]}, Gaul: {trade: [Rome]}}
orders: {Rome: [revolt B1, cancel Gaul alliance, unrest B1 wealth, cancel Gaul trade, unrest B1 wealth]}
expect: {nations: {Rome: {refused: [1, 3], culture: 0, statuses: {traitor: 6}}, Gaul: {wealth: 0}}}
---
case: a failed revolt is treason too
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, C1: {owner: Gaul, city: Alesia}}
nations: {Rome: {culture: 8, trade: [Gaul]}, Gaul: {wealth: 3, production: 1, food: 1}}
orders: {Rome: [cancel Gaul trade, revolt B1], Gaul: [build army B1]}
expect: {cells: {B1: {owner: Gaul}}, nations: {Rome: {statuses: {traitor: 6}}}}
---
case: a guest who declares war occupies at once, even if it then leaves
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army B1}, allies: [Gaul], access: [Gaul]}, Gaul: {}}
orders: {Rome: [war Gaul, move 1 A1]}
expect: {nations: {Rome: {statuses: {traitor: 6}}}}
---
case: fighting a former partner that defends its ally is treason
turn: 5
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations:
  Rome: {units: {1: army A1}, at_war: [Gaul], trade: [Egypt]}
  Gaul: {units: {1: army B1}, allies: [Egypt]}
  Egypt: {units: {1: army B1}, access: [Gaul]}
orders: {Rome: [cancel Egypt trade, move 1 B1]}
expect: {nations: {Rome: {statuses: {traitor: 6}}}}
---
case: the prices of intrigue are multiplied, then rounded up
turn: 15
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 5, techs: [communism]}, Gaul: {statuses: {despot: 20}}}
orders: {Rome: [government communism, unrest C1 science, revolt B1]}
expect: {cells: {B1: {owner: Rome}}, nations: {Rome: {culture: 4}}}
---
case: a monarchy's unit abroad costs the usual price
turn: 5
map: [P S P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {culture: 6}, Gaul: {wealth: 5, government: monarchy, units: {1: army B1, 2: army C1}}}
orders: {Rome: [unrest Gaul 1, unrest Gaul 2, unrest Gaul 3]}
expect: {nations: {Rome: {refused: [3], culture: 1}}}
---
case: unrest falls on whoever holds the city at the opening
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}, C1: {owner: Gaul, city: Alesia}}
nations: {Rome: {culture: 2, units: {1: army A1}, at_war: [Gaul]}, Gaul: {}}
orders: {Rome: [unrest B1 science, move 1 B1]}
expect: {nations: {Rome: {science: 1}, Gaul: {science: 1}}}
---
case: of two revolts the first in initiative succeeds, and both are paid for
turn: 5
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul}
  C1: {owner: Egypt, city: Thebes}
  D1: {owner: Gaul, city: Lutetia}
nations: {Rome: {culture: 4}, Gaul: {}, Egypt: {culture: 4}}
orders: {Rome: [revolt B1], Egypt: [revolt B1]}
rolls: {initiative: [Egypt]}
expect: {cells: {B1: {owner: Egypt}}, nations: {Rome: {culture: 1, refused: []}}}
---
case: a revolt needs a nation's cell with no army, and comes before movement
turn: 5
map: [P P P, P P P]
cells:
  A1: {polis: farming}
  B1: {owner: Rome, city: Roma}
  B2: {owner: Gaul}
  C1: {owner: Gaul}
  C2: {owner: Gaul, city: Lutetia}
nations: {Rome: {culture: 20}, Gaul: {wealth: 5, units: {1: army C1, 2: army C2}}}
orders: {Rome: [revolt A1, revolt C1, revolt A2, revolt B2], Gaul: [move 2 B2]}
expect: {cells: {B2: {holder: Rome}}, nations: {Rome: {refused: [1, 2, 3]}, Gaul: {units: {1: army C1, 2: army C2}}}}
---
case: a bomb on a partner is treason, and one's own dead are no victories
turn: 17
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations:
  Rome: {bombs: 1, units: {1: army B1}, allies: [Gaul], access: [Gaul]}
  Gaul: {}
  Egypt: {units: {1: army B1}, allies: [Gaul], access: [Gaul]}
orders: {Rome: [nuke B1]}
expect: {nations: {Rome: {units: {}, victories: 1, allies: [], at_war: [Gaul, Egypt], statuses: {traitor: 18, nuclear_aggressor: 18}}}}
---
case: a bomb is no treason if the other side ended the treaty
turn: 17
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {bombs: 1, trade: [Gaul]}, Gaul: {}}
orders: {Rome: [nuke B1, treaty Gaul trade], Gaul: [cancel Rome trade, treaty Rome trade]}
expect: {nations: {Rome: {statuses: {nuclear_aggressor: 18}, trade: []}}}
---
case: a second bomb finds the cell back with its owner
turn: 17
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {owner: Gaul}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations: {Rome: {bombs: 2}, Gaul: {}, Egypt: {units: {1: army B1}, at_war: [Gaul]}}
orders: {Rome: [nuke B1, nuke B1]}
expect: {nations: {Rome: {at_war: [Gaul, Egypt], victories: 1}}}
---
case: a bombed polis is gone, and shames its Seigneur
turn: 17
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: military}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {bombs: 1, units: {1: army A1}, at_war: [B1]}, Gaul: {allies: [B1], trade: [B1]}}
orders: {Rome: [nuke B1, move 1 B1]}
rolls: {barbarians B1: 12}
expect: {cells: {B1: {polis: null, city: null, owner: null, holder: Rome}}, nations: {Rome: {victories: 2, at_war: []}, Gaul: {allies: [], trade: [], statuses: {weak_leader: 20}}}}
---
case: a Seigneur who bombs its polis is a traitor, but no weak leader
turn: 20
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: military}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {bombs: 1, allies: [B1]}, Gaul: {}}
orders: {Rome: [nuke B1]}
expect: {nations: {Rome: {statuses: {traitor: 21, nuclear_aggressor: 21}}}}
---
case: bombed barbarians are a victory
turn: 17
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {barbarians: 1}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {bombs: 1}, Gaul: {}}
orders: {Rome: [nuke Z9, nuke B1]}
expect: {cells: {B1: {barbarians: 0}}, nations: {Rome: {refused: [1], victories: 1, at_war: []}}}
---
case: a polis takes only the plain treaties of its kind
turn: 5
map: [P P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {polis: military}
  C1: {polis: trade}
  D1: {polis: farming}
  E1: {owner: Gaul, city: Lutetia}
nations: {Rome: {}, Gaul: {}}
orders: {Rome: [treaty B1 alliance take, treaty C1 alliance, treaty D1 trade, treaty C1 trade]}
expect: {nations: {Rome: {refused: [], allies: [], trade: [C1], wealth: 4}}}
---
case: a weak leader is passed over, and a cancelled alliance frees the polis
turn: 5
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {polis: military}
  C1: {owner: Gaul, city: Lutetia}
  D1: {owner: Egypt, city: Thebes}
nations: {Rome: {statuses: {weak_leader: 20}}, Gaul: {allies: [B1]}, Egypt: {}}
orders: {Rome: [treaty B1 alliance], Gaul: [cancel B1 alliance], Egypt: [treaty B1 alliance]}
rolls: {initiative: [Rome, Egypt, Gaul]}
expect: {nations: {Rome: {allies: []}, Gaul: {allies: []}, Egypt: {allies: [B1], access: [B1]}}}
---
case: a free polis makes peace and then trade, but no treaty while at war
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: trade}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {at_war: [B1]}, Gaul: {at_war: [B1]}}
orders: {Rome: [treaty B1 trade, treaty B1 peace], Gaul: [treaty B1 trade]}
expect: {nations: {Rome: {at_war: [], trade: [B1]}, Gaul: {trade: []}}}
---
case: an occupied polis answers nothing, and is free with no armies once left
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: military, armies: 0}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army B1}, at_war: [B1]}, Gaul: {}}
orders: {Rome: [treaty B1 peace, move 1 A1], Gaul: [treaty B1 trade]}
expect: {cells: {B1: {polis: military, armies: 0, holder: null}}, nations: {Rome: {at_war: [B1]}, Gaul: {trade: []}}}
---
case: a Seigneur inside its polis that declares war attacks it, as a traitor
turn: 5
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {polis: military}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {units: {1: army B1}, allies: [B1], access: [B1]}, Gaul: {}}
orders: {Rome: [war B1]}
rolls: {duel B1: [attacker, attacker]}
expect: {cells: {B1: {holder: Rome}}, nations: {Rome: {statuses: {traitor: 6}}}}
---
case: marching through a farming polis is occupying it
turn: 5
map: [P P P P]
cells:
  A1: {owner: Rome, city: Roma}
  B1: {polis: farming}
  C1: {owner: Rome}
  D1: {owner: Gaul, city: Lutetia}
nations: {Rome: {techs: [horseback_riding], units: {1: army A1}, at_war: [B1]}, Gaul: {}}
orders: {Rome: [move 1 C1]}
expect: {cells: {B1: {holder: null}}, nations: {Rome: {statuses: {despot: 20}}, Gaul: {food: 3}}}
