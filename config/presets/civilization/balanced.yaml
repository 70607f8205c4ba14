title: {en: Balanced, ru: Баланс}
about: # At most 100 characters show in the lobby's select.
  en: 20 turns. Few cities and armies, races for wonders, and an end that stays open.
  ru: 20 ходов. Мало городов и армий, гонки за чудесами света, исход открыт до конца.
recommended: true

city_spacing: 2
city_price_rise: {wealth: 8, food: 15}
unit_limit: {base: 2, per_city: 1}
research_discount: 20

start: {wealth: 8}
city_yield: {wealth: 2, production: 2}
inspiration: 3
unrest: 3
prices:
  army: {wealth: 4}
  bomb: {wealth: 30, production: 15}
  inspire_city: {culture: 12}
  inspire_unit: {culture: 6}
  unrest: {culture: 6}
  revolt: {culture: 14}
  revolt_city: {culture: 40}

eras:
  ancient: {science: 6}
  medieval: {science: 17, points: 5, needs: {ancient: 6}}
  modern: {science: 35, points: 12, needs: {medieval: 6}}

technologies:
  land_reclamation: {land_food: 1}
  banking: {city_wealth: 1}
  printing: {city_science: 1}
  biology: {land_food: 1}
  economics: {city_wealth: 3}
  space_program: {points: 8}

polises:
  military: {armies: 3, knows: [city_walls, castles, iron_weapons]}
  trade: {armies: 2, knows: [city_walls, castles, iron_weapons]}

terrains:
  forest: {defence: 1}
  mountains: {defence: 2}

score: {land: 3, city: 6, polis_treaty: 5, wealth_per_point: 10, culture_per_point: 10}

wonder_pace: 2
wonders:
  pyramids:
    title: {en: Pyramids, ru: Пирамиды}
    <<: &ancient {era: ancient, stages: 4, price: {wealth: 4, production: 5, culture: 2}}
    points: 8
    city_production: 1
  hanging_gardens:
    title: {en: Hanging Gardens, ru: Висячие сады}
    <<: *ancient
    points: 6
    land_food: 1
  great_wall:
    title: {en: Great Wall, ru: Великая стена}
    <<: *ancient
    points: 8
    city_defence: 2
  colossus:
    title: {en: Colossus, ru: Колосс}
    <<: *ancient
    points: 5
    city_wealth: 1
  notre_dame:
    title: {en: Notre-Dame, ru: Нотр-Дам}
    <<: &medieval {era: medieval, stages: 4, price: {wealth: 14, production: 11, culture: 7}}
    points: 14
    city_culture: 1
  house_of_wisdom:
    title: {en: House of Wisdom, ru: Дом мудрости}
    <<: *medieval
    points: 10
    city_science: 1
  arsenal:
    title: {en: Arsenal, ru: Арсенал}
    <<: *medieval
    points: 14
    army_strength: 1
  taj_mahal:
    title: {en: Taj Mahal, ru: Тадж-Махал}
    <<: *medieval
    points: 20
  forbidden_city:
    title: {en: Forbidden City, ru: Запретный город}
    <<: *medieval
    points: 16
    city_defence: 2
  grand_bazaar:
    title: {en: Grand Bazaar, ru: Большой базар}
    <<: *medieval
    points: 12
    city_wealth: 1
  eiffel_tower:
    title: {en: Eiffel Tower, ru: Эйфелева башня}
    <<: &modern {era: modern, stages: 4, price: {wealth: 24, production: 14, culture: 10}}
    points: 28
  statue_of_liberty:
    title: {en: Statue of Liberty, ru: Статуя Свободы}
    <<: *modern
    points: 24
    city_defence: 4
  great_dam:
    title: {en: Great Dam, ru: Великая плотина}
    <<: *modern
    points: 24
    city_production: 2
  world_fair:
    title: {en: World Fair, ru: Всемирная выставка}
    <<: *modern
    points: 24
    city_culture: 2
  moon_landing:
    title: {en: Moon Landing, ru: Полёт на Луну}
    <<: *modern
    needs: [space_program]
    points: 34

statuses:
  traitor: {turns: 2, points: -15}
  nuclear_aggressor: {turns: 3, points: -20}
  golden_age:
    title: {en: Golden age, ru: Золотой век}
    turns: 2
    city_science: 1
    city_wealth: 1
    city_culture: 1
  plague:
    title: {en: Plague, ru: Чума}
    turns: 2
    city_wealth: -1
    city_production: -1

world_events:
  golden_age:
    title: {en: Golden age, ru: Золотой век}
    rolls: [7]
    from_turn: 5
    strikes: last
    status: golden_age
  plague:
    title: {en: Plague, ru: Чума}
    rolls: [4, 10]
    from_turn: 8
    status: plague
  migration:
    title: {en: Migration, ru: Переселение народов}
    rolls: [3, 11]
    from_turn: 5
    barbarians: 2

goals:
  conquest:
    title: {en: Conquest, ru: Завоевание}
    capitals: 75
    turns: 2
