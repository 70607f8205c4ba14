## Petitions

command-petition = Тайно попросить мастера о том, чего нет в правилах
option-petition-text = Что вы хотите сделать. Без текста откроется окно
command-gm-petitions = Прошения, которые ждут решения. Если вы играете, канал узнает о просмотре
petition-sent = 📜 Прошение у мастера. Игра ответа не ждёт. Другие игроки прочтут его только в конце игры или если решение будет открытым.
petition-heading = 📜 Прошение { $number }: { $character } · ход { $turn }
petition-how-to-rule = Ответить: `/gm rule`.
petition-waits = 📜 В `/gm petitions` ждёт прошение. Вы тоже играете, поэтому канал узнает о просмотре.
petition-withdrawn = Прошение отозвано и ничего вам не стоит.
petition-was-withdrawn = Прошение отозвано игроком.
petition-is-closed = Это прошение уже решено или отозвано.
too-many-petitions = У вас уже предельное число открытых прошений: { $limit }. Отозвать одно можно в `/briefing`.
which-petition = Укажите номер открытого прошения. Их список — в `/gm petitions`.
petitions-await-gm = 📜 Ваших прошений у мастера: { $count }
terms-await-you = ⚖️ Условия мастера, которые ждут вашего ответа: { $count }
desk-heading = { $count ->
    [0] Открытых прошений нет.
   *[other] **Открытых прошений: { $count }**
}
desk-awaits-player = Ответа игрока на эти условия пока нет:
look-petitions = чтение прошений
button-withdraw = Отозвать
button-petition = { $state ->
    [offered] Условия по прошению { $number }
   *[waiting] Прошение { $number }
}

## Rulings

command-gm-rule = Решить прошение, заранее назначив цену и шансы
option-gm-rule-petition = Его номер в /gm petitions
option-gm-rule-answer = Что вы отвечаете игроку
option-gm-rule-success = Правки при успехе, например set Rome culture +3
option-gm-rule-failure = Правки при неудачном броске
option-gm-rule-cost = Правки при любом исходе, например set Rome wealth -2
option-gm-rule-chance = Бросок, который даёт успех, например 2d6>=8
option-gm-rule-public = Опубликовать в канале прошение, решение и бросок
chance-unreadable = Не могу прочесть «{ $text }» как шанс. Пишите так: `2d6>=8`, `d20+2>15` или `40%`.
chance-is-certain = Бросок { $chance } { $always ->
        [yes] удаётся всегда
       *[no] не удаётся никогда
    }. Для решения без броска не указывайте шанс.
failure-needs-chance = Без шанса (`chance`) неудачи не бывает.
terms-cost = Цена: { $edits }
terms-effect = Последствия: { $edits }
terms-chance = Шанс: { $chance }, то есть { $odds }
terms-success = При успехе: { $edits }
terms-failure = При неудаче: { $edits }
terms-no-change = без изменений
terms-rolled = 🎲 { $roll }: { $chance }, выпало { $faces } → { $total }, { $succeeded ->
        [yes] **успех**
       *[no] **неудача**
    }
terms-offered = ⚖️ Условия мастера по вашему прошению «{ $petition }»
terms-how = { $public ->
        [yes] Если вы согласитесь, прошение и исход появятся в канале.
       *[no] Всё останется в тайне до конца игры.
    } Без вашего согласия не будет ни платы, ни броска.
terms-are-old = Эти условия больше не действуют. Ваши прошения — в `/briefing`.
terms-cannot-be-paid = Сейчас вам нечем заплатить эту цену. Примите условия позже или отзовите прошение.
terms-no-longer-fit = Позиция изменилась, и эти условия к ней больше не подходят. Не было ни платы, ни броска. Отзовите прошение или попросите мастера решить заново.
terms-accepted = Условия приняты.
ruling-made = ⚖️ Решение мастера по вашему прошению «{ $petition }»
ruling-corrected = ⚖️ Мастером изменён бросок по вашему прошению «{ $petition }»
ruling-public = ⚖️ Решение мастера { $by } по прошению. { $character }: { $petition }
ruling-answer = Ответ мастера:
ruling-undone = ⚖️ Откат отменил решение, и ваше прошение снова у мастера: «{ $petition }»
ruling-sent = Готово. Решение отправлено игроку.
ruling-offered = Готово. Условия отправлены игроку. До его согласия не будет ни платы, ни броска.
narrative-ruling = ⚖️ { $public ->
        [yes] Прошение
       *[no] Тайное прошение
    } (**{ $name }**):
preview-ruling = Решение по прошению { $number } (**{ $name }**).
preview-ruling-consent = Игрок увидит ваш ответ и эти условия как они написаны, а затем согласится или отзовёт прошение.
preview-ruling-public = Прошение, ваш ответ и условия прочтут все.
preview-ruling-secret = До конца игры в журнале будет сказано только, что решение принято.
preview-on-success = **При успехе**
preview-on-failure = **При неудаче**
log-ruled = ⚖️ Мастер { $by } выносит решение { $ruling } по { $own ->
        [yes] собственному прошению
       *[no] прошению
    }.
log-terms = ⚖️ Решение { $ruling } мастера { $by } для места **{ $name }**. { $summary }. Ответ: { $answer }
log-ruling = ⚖️ Решение { $ruling } мастера { $by } для места **{ $name }** вступило в силу. { $summary } · Ответ: { $answer }
verify-ruling = Решение { $number } на ходу { $turn } изложено не так, как следует из его условий и броска.
verify-terms = решение исполнено не на тех условиях, которые были записаны до броска

## Events and narration

command-gm-event = Объявить событие: сейчас или в начале будущего хода
option-gm-event-title = Его заголовок
option-gm-event-text = Что происходит. Без текста откроется окно
option-gm-event-effects = Правки, которые оно вносит, например set all wealth -2
option-gm-event-to = Только этим местам, через запятую; по умолчанию всем
option-gm-event-turn = В начале какого хода оно случится; по умолчанию сейчас
command-gm-events = Посмотреть и отменить запланированные события
command-gm-narrate = Написать слова, которыми откроется следующий отчёт
option-gm-narrate-text = Ваши слова. Без них откроется окно для текста
option-gm-edit-private = До конца игры сообщить причину только тем, кого касается правка
box-gm-event = Событие
box-gm-event-label = Что происходит?
box-gm-narrate = Рассказ
box-gm-narrate-label = Им откроется следующий отчёт
box-gm-announce = Объявление
box-gm-announce-label = Уведомление получат все игроки
box-gm-edit = Правка позиции
box-gm-edit-label = По одной правке в строке
box-gm-order = Приказы за игрока
box-gm-order-label = По одному приказу в строке
everyone = все
announcement = 📣 Мастер { $by }:
event-card = 📜 **Событие** · { $title }
event-card-secret = 📜 **Событие** · { $title } · о нём знают только: { $names }
event-turn-is-past = Событие можно объявить сейчас или назначить на ход позже { $turn }-го.
too-many-events = Запланировано предельное число событий: { $limit }. Отменить одно можно в `/gm events`.
event-scheduled = Готово. До начала хода { $turn } это тайна. Отменить: `/gm events`.
event-sent = Готово. Сообщено только этим местам.
event-cancelled = Отменено.
event-is-gone = Это событие уже случилось или отменено.
event-failed = Событие **{ $title }** не случилось: его последствия больше не подходят к позиции. Текст и причина — в `/gm events`.
scheduled-failed = ❌ Оно не случилось. { $why }
narration-waits = Этим откроется следующий отчёт. Отменить: `/gm events`.
scheduled-heading = { $count ->
    [0] Ничего не запланировано. Назначить событие: `/gm event` с параметром `turn`.
   *[other] **Запланировано: { $count }**
}
scheduled-event = Ход { $turn }: **{ $title }**. Узнают: { $to }
scheduled-narration = Рассказ для следующего отчёта
scheduled-effects = Последствия: { $effects }
select-cancel-event = Отменить одно из них
look-events = чтение запланированных событий
narrative-event = 📜 **{ $title }**
narrative-secret-event = 📜 **{ $title }** (знают только: { $names })
narrative-older = Более ранние события и решения — в `/game history`, начиная с хода { $turn }.
narrative-so-far = **{ $title }**: отчёта нет. Вот что было сказано и решено:
button-more = Дальше
preview-event = Это событие случится сейчас. Узнают: { $to }.
preview-event-later = Это событие случится в начале хода { $turn }. Узнают: { $to }. Показаны изменения, которые оно внесло бы сегодня.
preview-readers = **Кто что прочтёт**
preview-everyone-reads = Все:
preview-point = • { $line }
preview-seat-reads = **{ $name }**, лично:
preview-nobody-else = Остальные: ничего до конца игры.
preview-the-reason = вашу причину
preview-the-event = само событие
preview-the-ruling = само решение
edit-reason = Причина: { $reason }
changed-for-you = { $public ->
    [yes] Только что объявленное мастером изменило ваше положение.
   *[no] Нечто, случившееся втайне, изменило ваше положение.
}
earlier-change-undone = Прежнее изменение отменено.
winners-are = 🏆 Победа присуждена: **{ $names }**
log-private-effects = 👁️ Мастер { $by }, участник этой игры, меняет позицию тайным событием.
log-event = 📜 Событие мастера { $by }: **{ $title }**. Узнают: { $to }.
log-changed = ⚖️ Тайное событие или решение изменило позицию: { $changes }
log-private-edit = ⚖️ Мастер { $by } правит позицию и сообщает причину только тем, кого это касается: { $changes }
log-secret-edit = ⚖️ Тайная причина правки мастера { $by }: { $reason }
chronicle-orders-given = Настоящие приказы (**{ $name }**):
chronicle-no-orders-given = **{ $name }**: приказов на этом ходу не было.
