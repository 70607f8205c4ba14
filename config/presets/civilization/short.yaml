title: {en: Short, ru: Короткая}
about: # At most 100 characters show in the lobby's select.
  en: 10 turns on a small map, through all three eras. Like Balanced, at twice the speed.
  ru: 10 ходов на маленькой карте, через все три эпохи. Как «Баланс», но вдвое быстрее.
preset: balanced

turns: 10
sizes: {2: 6, 3: 7, 4: 8, 5: 9, 6: 10, 7: 11, 8: 11}
dates: [-5000, -3000, -1500, -500, 500, 1000, 1400, 1700, 1850, 1950, 2000]

city_price_rise: {wealth: 7, food: 10}
start: {wealth: 16}
city_yield: {wealth: 3, production: 3, science: 3, culture: 3}
terrains:
  plains: {food: 4}
  forest: {food: 2, production: 2}
  mountains: {food: 2, production: 2}

eras:
  ancient: {science: 4}
  medieval: {science: 14, needs: {ancient: 3}}
  modern: {science: 32, needs: {medieval: 3}}

wonder_pace: 1
wonders:
  pyramids: {stages: 2}
  hanging_gardens: {stages: 2}
  great_wall: {stages: 2}
  colossus: {stages: 2}
  notre_dame: {stages: 2}
  house_of_wisdom: {stages: 2}
  arsenal: {stages: 2}
  taj_mahal: {stages: 2}
  forbidden_city: {stages: 2}
  grand_bazaar: {stages: 2}
  eiffel_tower: {stages: 2}
  statue_of_liberty: {stages: 2}
  great_dam: {stages: 2}
  world_fair: {stages: 2}
  moon_landing: {stages: 2}

world_events:
  golden_age: {from_turn: 3}
  plague: {from_turn: 5}
  migration: {from_turn: 3}
