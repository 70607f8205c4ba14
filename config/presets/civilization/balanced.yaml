title: {en: Balanced, ru: Баланс}
about: # At most 100 characters show in the lobby's select.
  en: 20 turns. Eras come on time, technologies are choices, and the end is open.
  ru: 20 ходов. Эпохи приходят вовремя, технологии надо выбирать, исход открыт до конца.
recommended: true

eras:
  medieval: {science: 12}
  modern: {science: 40}
