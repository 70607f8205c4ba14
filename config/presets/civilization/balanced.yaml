title: {en: Balanced, ru: Баланс}
about: # At most 100 characters show in the lobby's select.
  en: 20 turns. Eras come on time, technologies are choices, and the end is open.
  ru: 20 ходов. Эпохи приходят вовремя, технологии надо выбирать, исход открыт до конца.
recommended: true

city_spacing: 2
city_price_rise: {wealth: 5, food: 10}
unit_limit: {base: 3, per_city: 1}
research_discount: 50

start: {wealth: 8}
inspiration: 2
unrest: 2
prices:
  bomb: {wealth: 40, production: 20}
  inspire_city: {culture: 8}
  inspire_unit: {culture: 4}
  unrest: {culture: 4}
  revolt: {culture: 8}
  revolt_city: {culture: 24}

eras:
  ancient: {science: 6, points: 2}
  medieval: {science: 18, points: 5, needs: {ancient: 6}}
  modern: {science: 42, points: 12, needs: {medieval: 6}}

technologies:
  land_reclamation: {land_food: 1}
  banking: {city_wealth: 1}
  machinery: {city_production: 1}
  printing: {city_science: 1}
  art: {city_culture: 1}
  biology: {land_food: 1}
  economics: {city_wealth: 2}
  industry: {city_production: 2}
  education: {city_science: 2}
  television: {city_culture: 2}

score: {land: 2, city: 5, polis_treaty: 3}
