cli-cannot-read = Не удаётся прочитать { $file }: { $why }.
cli-cannot-write = Не удаётся записать { $file }: { $why }.

## resolve

cli-no-picture = У этой игры нет картинки.
cli-refused = Отклонённые приказы
cli-refused-order = { $name }, приказ { $place } ({ $order }): { $why }
cli-rolls = Броски
cli-roll = { $roll } ({ $die }): { $result }{ $fixed ->
    [yes] , задан заранее
   *[no] {""}
}
cli-standings = Счёт
cli-standing = { $name }: { $score }
cli-game-over = Игра окончена. { $count ->
    [0] Никто не победил.
    [one] Победитель: { $winners }.
    [few] Победители: { $winners }.
   *[many] Победители: { $winners }.
}

## check

cli-valid-rules = Домашние правила для { $game } верны. В них { $count ->
    [0] нет изменений.
    [one] { $count } изменение:
    [few] { $count } изменения:
   *[many] { $count } изменений:
}
cli-valid-position = Позиция для { $game } верна. Ход { $turn }, играют: { $names }.
cli-would-be-refused = Эти приказы были бы отклонены:

## simulate

cli-not-house-rules = В этом файле позиция, а для --rules нужны домашние правила.
cli-players = Игроков в этой игре может быть от { $low } до { $high }, но не { $given }.
cli-too-many-levels = Уровней ({ $levels }) больше, чем игроков ({ $players }).
cli-playing = Идут партии
cli-trial = { $game }: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}, игроков: { $players }, зерно: { $seed }
cli-seat = Место
cli-seat-level = { $seat } ({ $level })
cli-opening = Начало
cli-played = Партий
cli-wins = Побед
cli-rate = Доля
cli-interval = Интервал 95%
cli-score = Очки
cli-score-gap = Разрыв в счёте
cli-turns = Длина в ходах
cli-figure = { $figure ->
   *[mean] Среднее
    [deviation] Отклонение
    [min] Мин.
    [median] Медиана
    [max] Макс.
}
cli-shared-wins = Общих побед, поделённых между победителями: { $count }.
cli-unfinished = Партий, прерванных на шаге { $steps }: { $count }.
