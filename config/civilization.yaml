# The standard rules of Civilization. House rules are a file with only the keys that differ.

turns: 20
fog: shared # shared, private or off
world: dice # dice or continents
size: null # the map's side, 6 to 26; unset, it is taken from `sizes`
sizes: {2: 8, 3: 10, 4: 10, 5: 12, 6: 12, 7: 14, 8: 14} # by the number of nations

# The year in which each turn starts, and the one in which the last ends.
dates: [-5000, -4000, -3000, -2000, -1500, -1000, -500, 0, 500, 750, 1000,
        1200, 1400, 1600, 1700, 1800, 1850, 1900, 1950, 1975, 2000]

start:
  wealth: 5
  government: despotism
  era: ancient # of the technologies that `start` and `claim` give
  technology: currency # for a nation that names none

terrains:
  plains: {food: 2, production: 0, scorched: desert}
  forest: {food: 1, production: 1, scorched: desert}
  mountains: {food: 1, production: 1}
  desert: {food: 1, production: 0}
  tundra: {food: 1, production: 0}

rares:
  kinds: [gold, copper, pearls, silk, oil, ivory, mahogany, furs, coffee, tea, spices]
  roll: 10 # on 2d6, or more
  wealth: 1

# What each total of the dice gives. `waste` is rolled on a d6, the others on 2d6.
tables:
  terrain: {2: waste, 3: forest, 4: forest, 5: forest, 6: plains, 7: plains, 8: plains, 9: plains,
            10: mountains, 11: sea, 12: polis}
  waste: {1: desert, 2: desert, 3: desert, 4: tundra, 5: tundra, 6: tundra}
  polis: {2: farming, 3: farming, 4: farming, 5: military, 6: military, 7: military, 8: military,
          9: trade, 10: trade, 11: trade, 12: trade}
  barbarians: {2: hostile, 3: hostile, 4: hostile, 5: hostile, 6: peaceful, 7: peaceful,
               8: peaceful, 9: treasure, 10: treasure, 11: treasure, 12: treasure}

prices:
  city: {wealth: 5, production: 1, food: 1}
  army: {wealth: 3, production: 1, food: 1}
  fleet: {wealth: 5, production: 2}
  bomb: {wealth: 10, production: 3}
  levy: {food: 1}
  assimilate: {culture: 2}
  assimilate_polis: {culture: 4}
  inspire_city: {culture: 2}
  inspire_unit: {culture: 2}
  unrest: {culture: 2}
  revolt: {culture: 4}
  revolt_city: {culture: 8}
  clean: {wealth: 6}

upkeep:
  city: {food: 1}
  army: {food: 1, wealth: 1}
  fleet: {wealth: 2}
  bomb: {wealth: 1}

city_yield: {wealth: 1, production: 1, science: 1, culture: 1}

# How much of the first resource gives 1 of the second. 0 forbids it.
conversions:
  culture: {wealth: 2}
  wealth: {culture: 2, science: 4}
  production: {wealth: 2}

army_strength: 1
army_range: 1
barbarian_strength: 1
inspiration: 1 # what one `inspire` adds
unrest: 1 # what one `unrest` takes away
treasure_wealth: 5
raze_wealth: 6
trade_wealth: 1 # for each city of the partner
leftover_production: 2 # unspent production that gives 1 wealth

# Pacing. These values turn it off.
city_spacing: 1 # the fewest steps from a new city to any that its founder knows of, up to 6
city_price_rise: {} # added to a city's price for each that the nation holds after its first
unit_limit: null # as {base: 4, per_city: 1}; a nation with so many units can raise no more
research_discount: 0 # percent off a technology that all rivals know; less if fewer do

eras:
  ancient: {science: 2, points: 1}
  medieval: {science: 4, points: 2, needs: {ancient: 3}}
  modern: {science: 8, points: 4, needs: {medieval: 3}}

# Strengths and ranges count the best known value. All other effects add up.
technologies:
  irrigation: {era: ancient, land_food: 1}
  currency: {era: ancient, city_wealth: 1}
  crafts: {era: ancient, city_production: 1}
  philosophy: {era: ancient, city_science: 1}
  religion: {era: ancient, city_culture: 1}
  iron_weapons: {era: ancient, army_strength: 2}
  horseback_riding: {era: ancient, army_range: 2}
  sailing: {era: ancient, fleet_strength: 1, fleet_range: 2}
  city_walls: {era: ancient, city_defence: 2}
  catapults: {era: ancient, city_attack: 1}
  monarchy: {era: ancient, government: monarchy}
  democracy: {era: ancient, government: democracy}
  pillage: {era: ancient, unlocks: raze}
  fishing: {era: ancient, sea_food: 1}

  land_reclamation: {era: medieval, land_food: 2}
  banking: {era: medieval, city_wealth: 2}
  machinery: {era: medieval, city_production: 2}
  printing: {era: medieval, city_science: 2}
  art: {era: medieval, city_culture: 2}
  gunpowder: {era: medieval, army_strength: 4}
  logistics: {era: medieval, army_range: 3}
  navigation: {era: medieval, fleet_strength: 2, fleet_range: 3}
  castles: {era: medieval, city_defence: 4}
  siegecraft: {era: medieval, city_attack: 2}
  nationalism: {era: medieval, government: nationalism}
  scorched_earth: {era: medieval, unlocks: scorch}

  biology: {era: modern, land_food: 3}
  economics: {era: modern, city_wealth: 4}
  industry: {era: modern, city_production: 3}
  education: {era: modern, city_science: 3}
  television: {era: modern, city_culture: 3}
  war_machines: {era: modern, army_strength: 8}
  transport: {era: modern, army_range: 4}
  steel_ships: {era: modern, fleet_strength: 4, fleet_range: 4}
  fortifications: {era: modern, city_defence: 8}
  bombardment: {era: modern, city_attack: 6}
  communism: {era: modern, government: communism}
  atomic_weapons: {era: modern, unlocks: bomb}
  cleanup: {era: modern, unlocks: clean}
  geology: {era: modern, land_wealth: 1}
  space_program: {era: modern, points: 4}

# Percentages of the usual price. `intrigue` is unrest and revolt that the nation buys, and
# `intrigue_against` is what others pay on land that it holds.
governments:
  despotism: {}
  monarchy: {intrigue_against: 200}
  democracy: {inspire_city: 50}
  nationalism: {inspire_unit: 50}
  communism: {intrigue: 50}

polises:
  military: {armies: 2, knows: [city_walls, iron_weapons], alliance: true, trade: true}
  trade: {armies: 1, knows: [castles], trade: true, wealth_gift: 2}
  farming: {armies: 0, food_gift: 2, occupier_status: despot}

# `turns` counts those after the one in which the status is earned. Without it, it lasts the game.
statuses:
  traitor: {turns: 1, loses_culture: true, stops_culture: true}
  nuclear_aggressor: {turns: 1, loses_culture: true, stops_culture: true}
  pillager: {turns: 2, stops_culture: true}
  weak_leader: {}
  despot: {intrigue_against: 50}

score:
  land: 1
  city: 1
  unit: 1
  bomb: 1
  victory: 1
  polis_treaty: 2
  wealth_per_point: 5
  culture_per_point: 5

# These rules have no `wonders`, `world_events`, `goals` or drawn `map`. See docs/house-rules.md.
