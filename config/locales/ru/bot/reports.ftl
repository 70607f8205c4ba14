## The report

heading = **{ $game } · { $title }**
heading-begins = **{ $game }: игра начинается**
heading-corrected = **{ $game } · { $title }** (исправлено мастером)
heading-again = **{ $game } · { $title }** открывается заново, ваши прежние приказы стали черновиками
superseded = ⚠️ ~~{ $title }~~ **Отменено** мастером: этот отчёт больше не действует. Смотрите ниже или в `/gm log`.
roll-set-by-gm = ⚖️ Бросок { $roll } задан мастером: { $result }.
orders-are-open = Открыт: { $title }
game-won = { $count ->
    [0] 🏁 Игра окончена, победителя нет.
    [1] 🏆 Игра окончена. Победитель — **{ $names }**!
   *[other] 🏆 Игра окончена. Победу делят **{ $names }**!
}
standings = **Положение**
standing = { $place }\. { $name }: **{ $score }**
score = { $name }: { $score }
order-failed = ❌ Приказ { $order } отклонён. { $why }

## The list of orders

list-title = **{ $name } · { $title }**
list-empty = Приказов пока нет.
list-ready = ✅ Вы готовы.
list-not-ready = Приказы действуют и без «Готов».
list-cleared = { $count ->
    [0] Список и так был пуст.
   *[other] Удалено: { $orders }
}
orders-accepted = ✅ Добавлено: { $orders }
orders-played = ✅ Ход сделан: { $orders }
order-refused = ❌ { $order } · { $why }
order-removed = Удалено: { $order }
order-will-fail = ⚠️ Приказ { $order } будет отклонён. { $why }
you-are-ready = ✅ Вы готовы. Ещё ждём: { $waiting }.
all-are-ready = ✅ Вы готовы, и все остальные тоже.
you-are-not-ready = Готовность снята. Приказы сохранены.
panel-your-move = **Ваш ход.** Срок: { $deadline }
panel-their-move = Сейчас ход игрока { $names }.
edit-title = Ваши приказы
edit-label = По одному приказу в строке
more-choices = Ещё… (страница { $page } из { $pages })
select-remove = Удалить приказы…
select-arrange = Какой приказ переставить…
roll-choice = { $roll } = { $result } ({ $die })

## Buttons

button-join = Вступить
button-mine = Мои приказы
button-briefing = Моя сводка
button-map = Моя карта
button-ready = Готов
button-not-ready = Снять готовность
button-edit = Править текстом
button-reorder = Переставить
button-clear = Очистить
button-back = Назад
button-done = К списку
button-refresh = Обновить
button-first = В начало
button-up = Выше
button-down = Ниже
button-last = В конец
button-earlier = Раньше
button-later = Позже
button-take = Занять это место
button-resume = Продолжить
button-review = Проверить
button-publish = Опубликовать
button-confirm = Подтвердить
button-cancel = Отмена
button-accept = Принять
button-accept-from = Принять ({ $name }): { $terms }
button-show-offer = Показать предложение ({ $name }): { $terms }

## The briefing

briefing-title = **Сводка: { $name } · { $title }**
briefing-turn = **{ $title }**
briefing-stand-in = Вы не отдали приказов, и ход сыграли за вас.
briefing-older = Ход { $turn } и более ранние есть в `/game history`.

## Status

status-lobby = набор игроков
status-never-began = не состоялась
status-time-left = Осталось: { $left }.
status-review = Ход проверяет мастер, самое позднее до { $deadline }.
status-paused-gm = ⏸️ Мастер поставил игру на паузу.
status-paused-absence = ⏸️ Игра на паузе: никто не отдал приказов. Продолжить её может любой игрок: `/game resume`.
status-paused-fault = ⏸️ Игра на паузе: ход не удалось разрешить. Повторить попытку может любой игрок: `/game resume`.
status-gms = Мастер: { $gms }
status-no-seats = Пока никто не вступил.
status-seat = **{ $name }** · { $who }{ $state ->
        [awaited] {" "}· ⏳ ждём
        [ready] {" "}· ✅ готово
        [away] {" "}· в отлучке
        [offered] {" "}· свободно: `/game join`
        [out] {" "}· вне игры
       *[seated] {""}
    }
seat-computer = компьютер
seat-empty = пока никого
no-games = На этом сервере нет игр. Создать: `/game create`.
list-game = <#{ $channel }> **{ $game }** · { $status ->
        [lobby] набор игроков
        [paused] ход { $turn }, пауза
        [review] ход { $turn }, у мастера
       *[running] ход { $turn }, до { $deadline }
    }

## What only a GM sees

preview-override = **Заменить бросок** { $roll }: { $was } → { $result }
preview-edit = **Правка** { $text }
preview-rollback = **Откатить** игру к началу хода { $turn }. Его приказы вернутся черновиками, а кубики будут новыми.
preview-rollback-in-turn = **Откатить** к началу хода { $turn }. Сделанные с тех пор ходы отменяются, а кубики будут новыми.
preview-end = **Закончить игру** сейчас, при нынешнем счёте. Секрет кубиков будет раскрыт.
preview-cancel = **Закончить игру**, не начиная.
preview-waits = Пока вы не нажмёте «Подтвердить», ничего не изменится.
preview-changes = **Было → станет**
preview-change = { $what }: { $before } → **{ $after }**
preview-difference = { $what }: **{ $items }**
preview-lost = − { $item }
preview-gained = + { $item }
preview-nothing = нет
preview-no-changes = Позиция не изменится.
preview-more = …и ещё { $count }, всё в файле changes.txt.
review-how = Это видят только мастера. Можно заменить бросок (`/gm override`) и опубликовать ход со своим рассказом (`/gm publish`).
inspect-seat = **{ $name }**
