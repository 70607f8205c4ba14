## The figures, charts and warnings of `simulate` that any game has

pace-midgame-leader-wins = Партии, выигранные лидером середины игры
pace-players-out = Выбывшие игроки
pace-never = никогда
chart-best-score = Лучший счёт
chart-lead = Отрыв от второго места
pace-warning-leader = Лидер середины игры выигрывает { $share } партий: вторая половина мало что решает.
pace-warning-out = Выбывает { $share } игроков, и им остаётся только смотреть.
pace-warning-favourite = { $name }: { $share } побед, заметно больше честной доли.
pace-no-warning = В этих цифрах нет повода для предупреждений.
pace-source = Эти цифры получены в партиях компьютера. Люди будут играть иначе.
