title: {en: Short, ru: Короткая}
about: # At most 100 characters show in the lobby's select.
  en: 10 turns on a small map, through all three eras.
  ru: 10 ходов на маленькой карте, через все три эпохи.

turns: 10
sizes: {2: 6, 3: 8, 4: 8, 5: 10, 6: 10, 7: 12, 8: 12}
dates: [-5000, -3000, -1500, -500, 500, 1000, 1400, 1700, 1850, 1950, 2000]
