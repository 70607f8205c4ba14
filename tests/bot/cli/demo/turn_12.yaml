# Six computers played to here. The busiest nation is first, and wonders are left out.
# It is given the stocks for every kind of order, whatever the preset's numbers.
engine: civilization
turn: 12
map: [P F F P P F P P P F P P, F P P M P P S F P P P P, P F P P P F F P P S P P, P F F P M F P F P P P
    P, P P P P F P F P F F P P, M P F P F P F P F P P M, F M P P F M P P F F P P, P P P P S F P P P P
    S S, P P F F F F F P P M P M, P P P S P P F F F F P P, P F P P P P F P P P P F, F P M F M P S P F
    F F P]
cells:
  A1: {owner: Rome, holder: Rome, city: Rome, capital: true}
  B1: {owner: Rome, holder: Rome}
  C1: {owner: Rome, holder: Rome, city: C1}
  D1: {owner: Rome, holder: Rome, rare: spices}
  E1: {owner: China, holder: China, city: E1}
  F1: {owner: China, holder: China}
  G1: {owner: China, holder: China, city: China, capital: true}
  H1: {owner: China, holder: China}
  I1: {owner: China, holder: China}
  J1: {owner: Persia, holder: Persia}
  K1: {owner: Persia, holder: Persia}
  L1: {rare: furs, polis: military, armies: 2}
  A2: {owner: Rome, holder: Rome}
  B2: {owner: Rome, holder: Rome, city: B2}
  C2: {owner: Rome, holder: Rome}
  D2: {owner: Rome, holder: Rome}
  E2: {owner: China, holder: China, rare: furs}
  F2: {owner: China, holder: China, city: F2}
  H2: {owner: Carthage, holder: Carthage}
  I2: {occupier: Carthage, holder: Carthage}
  J2: {owner: Carthage, holder: Carthage}
  K2: {owner: Persia, holder: Persia}
  L2: {owner: Persia, holder: Persia}
  A3: {owner: Rome, holder: Rome, city: A3}
  B3: {owner: Rome, holder: Rome}
  C3: {owner: Rome, holder: Rome}
  D3: {owner: China, holder: China}
  E3: {owner: China, holder: China, city: E3}
  F3: {owner: China, holder: China, rare: oil}
  G3: {owner: China, holder: China}
  H3: {polis: military, armies: 2}
  I3: {polis: military, armies: 2}
  K3: {owner: Persia, holder: Persia, city: K3}
  L3: {owner: Persia, holder: Persia}
  A4: {owner: Rome, holder: Rome}
  B4: {owner: Rome, holder: Rome}
  C4: {owner: Carthage, holder: Carthage}
  D4: {owner: China, holder: China}
  E4: {owner: China, holder: China, rare: gold}
  F4: {owner: China, holder: China, city: F4}
  G4: {owner: China, holder: China}
  H4: {owner: Persia, holder: Persia}
  I4: {owner: Persia, holder: Persia}
  J4: {owner: Persia, holder: Persia}
  K4: {owner: Persia, holder: Persia}
  L4: {owner: Persia, holder: Persia, city: L4}
  A5: {owner: Rome, holder: Rome}
  B5: {owner: Carthage, holder: Carthage}
  C5: {owner: Carthage, holder: Carthage, city: C5, rare: mahogany}
  D5: {owner: Carthage, holder: Carthage, rare: oil}
  E5: {owner: China, holder: China}
  F5: {owner: China, holder: China}
  G5: {owner: China, holder: China}
  H5: {owner: Persia, holder: Persia, rare: coffee}
  I5: {owner: Persia, holder: Persia, city: I5, rare: spices}
  J5: {owner: Persia, holder: Persia}
  K5: {owner: Persia, holder: Persia}
  L5: {barbarians: 1}
  A6: {owner: Carthage, holder: Carthage}
  B6: {owner: Carthage, holder: Carthage}
  C6: {owner: Carthage, holder: Carthage}
  D6: {owner: Carthage, holder: Carthage, city: D6}
  E6: {owner: Gaul, holder: Gaul}
  F6: {owner: Gaul, holder: Gaul}
  G6: {owner: Persia, holder: Persia}
  H6: {owner: Persia, holder: Persia}
  I6: {owner: Persia, holder: Persia}
  J6: {owner: Persia, holder: Persia, rare: pearls}
  K6: {owner: Persia, holder: Persia, city: K6}
  L6: {owner: Persia, holder: Persia}
  A7: {owner: Carthage, holder: Carthage}
  B7: {owner: Egypt, holder: Egypt}
  C7: {owner: Carthage, holder: Carthage, city: C7}
  D7: {owner: Carthage, holder: Carthage}
  E7: {owner: Carthage, holder: Carthage, rare: pearls}
  F7: {owner: Gaul, holder: Gaul, rare: coffee}
  G7: {barbarians: 1}
  I7: {owner: Persia, holder: Persia, rare: oil}
  J7: {owner: Persia, holder: Persia, rare: mahogany}
  K7: {owner: Persia, holder: Persia}
  L7: {owner: Persia, holder: Persia, city: Persia, capital: true}
  A8: {owner: Carthage, holder: Carthage, rare: tea}
  B8: {owner: Egypt, holder: Egypt, city: B8}
  C8: {owner: Egypt, holder: Egypt}
  D8: {owner: Carthage, holder: Carthage, city: Carthage, capital: true}
  F8: {owner: Gaul, holder: Gaul}
  G8: {rare: pearls, polis: trade, armies: 1}
  H8: {occupier: Gaul, holder: Gaul}
  I8: {owner: Gaul, holder: Gaul}
  J8: {owner: Gaul, holder: Gaul}
  A9: {owner: Egypt, holder: Egypt}
  B9: {owner: Egypt, holder: Egypt}
  C9: {owner: Carthage, holder: Carthage, city: C9, rare: ivory}
  D9: {owner: Carthage, holder: Carthage}
  E9: {owner: Carthage, holder: Carthage, rare: pearls}
  F9: {owner: Gaul, holder: Gaul}
  G9: {owner: Gaul, holder: Gaul}
  H9: {owner: Gaul, holder: Gaul}
  I9: {owner: Gaul, holder: Gaul, city: I9}
  J9: {owner: Gaul, holder: Gaul, rare: mahogany}
  K9: {owner: Gaul, holder: Gaul}
  L9: {owner: Persia, holder: Persia}
  A10: {owner: Egypt, holder: Egypt}
  B10: {owner: Egypt, holder: Egypt, city: B10}
  C10: {owner: Egypt, holder: Egypt}
  E10: {owner: Carthage, holder: Carthage, rare: furs}
  F10: {owner: Carthage, holder: Carthage}
  G10: {owner: Gaul, holder: Gaul, city: G10}
  H10: {owner: Gaul, holder: Gaul}
  I10: {occupier: Gaul, holder: Gaul}
  J10: {owner: Gaul, holder: Gaul, rare: furs}
  K10: {occupier: Gaul, holder: Gaul}
  A11: {owner: Egypt, holder: Egypt, city: A11}
  B11: {owner: Egypt, holder: Egypt}
  C11: {owner: Egypt, holder: Egypt, city: C11}
  D11: {owner: Egypt, holder: Egypt}
  E11: {rare: mahogany, polis: military, armies: 2}
  F11: {owner: Carthage, holder: Carthage}
  G11: {owner: Carthage, holder: Carthage}
  H11: {owner: Gaul, holder: Gaul, city: Gaul, capital: true}
  I11: {owner: Gaul, holder: Gaul}
  J11: {owner: Gaul, holder: Gaul}
  K11: {occupier: Gaul, holder: Gaul}
  L11: {occupier: Gaul, holder: Gaul}
  A12: {barbarians: 1}
  B12: {owner: Egypt, holder: Egypt, city: Egypt, capital: true}
  C12: {owner: Egypt, holder: Egypt, rare: gold}
  D12: {owner: Egypt, holder: Egypt}
  E12: {owner: Carthage, holder: Carthage}
  F12: {owner: Gaul, holder: Gaul}
  H12: {owner: Gaul, holder: Gaul}
  I12: {owner: Gaul, holder: Gaul, city: I12}
  J12: {owner: Gaul, holder: Gaul}
  K12: {owner: Gaul, holder: Gaul, city: K12}
  L12: {owner: Gaul, holder: Gaul}
nations:
  Gaul:
    wealth: 90
    science: 30
    culture: 20
    production: 24
    food: 121
    techs: [philosophy, horseback_riding, irrigation, currency, religion, iron_weapons, crafts, city_walls,
      sailing, catapults, democracy, fishing, monarchy, land_reclamation]
    government: democracy
    units: {1: army F7, 7: army H11, 11: army K10, 12: army L11, 14: army K11, 15: army I10, 16: army
        L12, 17: army H8}
    next_unit: 18
    treasures: 1
    victories: 9
    trade: [Rome, Carthage, Egypt, Persia, China, E11, G8, H3, I3, L1]
  Rome:
    wealth: 64
    science: 12
    culture: 8
    production: 14
    food: 41
    techs: [philosophy, horseback_riding, irrigation, currency, religion, iron_weapons, crafts, city_walls,
      sailing, land_reclamation, printing]
    government: despotism
    units: {1: army B4, 4: army B4, 8: army C3, 9: army A5, 10: army L1}
    next_unit: 11
    victories: 6
    allies: [L1]
    access: [L1]
    trade: [Gaul, Carthage, Egypt, Persia, China, E11, G8, H3, I3, L1]
  Carthage:
    wealth: 62
    science: 25
    culture: 10
    production: 21
    food: 81
    techs: [philosophy, horseback_riding, irrigation, currency, religion, iron_weapons, crafts, city_walls,
      sailing, democracy, catapults, fishing, monarchy, printing, land_reclamation]
    government: democracy
    units: {5: army D8, 7: army D8, 8: army C5, 9: army D6, 10: army G11, 11: army I2, 12: army E11, 13: army
        C9}
    next_unit: 14
    victories: 7
    allies: [E11, H3, I3]
    access: [E11, H3, I3]
    trade: [Gaul, Rome, Persia, China, E11, G8, H3, I3, L1]
  Egypt:
    wealth: 53
    science: 20
    culture: 34
    production: 14
    food: 46
    techs: [philosophy, horseback_riding, irrigation, iron_weapons, currency, religion, crafts, city_walls,
      printing, land_reclamation, gunpowder]
    government: despotism
    units: {4: army B10, 8: army C11, 13: army B8, 15: army B7, 16: army B8}
    next_unit: 19
    victories: 4
    trade: [Gaul, Rome, Persia, China, E11, G8, H3, I3, L1]
  Persia:
    wealth: 65
    science: 22
    culture: 10
    production: 20
    food: 83
    techs: [philosophy, horseback_riding, irrigation, currency, iron_weapons, religion, crafts, city_walls,
      sailing, catapults, democracy, land_reclamation]
    government: democracy
    units: {4: army K3, 10: army H6, 11: army K2, 12: army J3, 13: army J3, 14: army K3}
    next_unit: 15
    victories: 6
    trade: [Gaul, Rome, Carthage, Egypt, China, E11, G8, H3, I3]
  China:
    wealth: 52
    science: 20
    culture: 23
    production: 17
    food: 55
    techs: [philosophy, horseback_riding, currency, irrigation, iron_weapons, religion, crafts, city_walls,
      printing, land_reclamation, gunpowder]
    government: despotism
    units: {4: army F4, 10: army E1, 15: army I1, 17: army E3, 18: army G1}
    next_unit: 19
    victories: 5
    trade: [Gaul, Rome, Persia, Egypt, Carthage, E11, G8, H3, I3, L1]
fog: shared
seen: [A1, B1, C1, D1, E1, F1, G1, H1, I1, J1, K1, L1, A2, B2, C2, D2, E2, F2, G2, H2, I2, J2, K2, L2,
  A3, B3, C3, D3, E3, F3, G3, H3, I3, J3, K3, L3, A4, B4, C4, D4, E4, F4, G4, H4, I4, J4, K4, L4, A5,
  B5, C5, D5, E5, F5, G5, H5, I5, J5, K5, L5, A6, B6, C6, D6, E6, F6, G6, H6, I6, J6, K6, L6, A7, B7,
  C7, D7, E7, F7, G7, H7, I7, J7, K7, L7, A8, B8, C8, D8, E8, F8, G8, H8, I8, J8, K8, L8, A9, B9, C9,
  D9, E9, F9, G9, H9, I9, J9, K9, L9, A10, B10, C10, D10, E10, F10, G10, H10, I10, J10, K10, L10, A11,
  B11, C11, D11, E11, F11, G11, H11, I11, J11, K11, L11, A12, B12, C12, D12, E12, F12, G12, H12, I12,
  J12, K12, L12]
