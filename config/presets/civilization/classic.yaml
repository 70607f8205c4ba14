# The rules are those of `config/civilization.yaml`.
title: {en: Classic, ru: Классика}
about:
  en: The module as written. Growth explodes, and everything is known by mid-game.
  ru: Модуль как он написан. Рост взрывной, к середине игры изучено всё.
