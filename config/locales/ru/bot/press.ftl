## Text boxes

box-post = Речь от лица персонажа
box-post-label = Это прочтут все
box-letter = Личное письмо
box-letter-label = Ваше письмо
box-reply = Ответ
box-reply-label = Ваше письмо
box-notes = Ваши заметки об этой игре
box-notes-label = Их видите только вы
box-petition = Прошение мастеру
box-petition-label = Что вы хотите сделать?
box-offer = Слова к предложению
box-offer-label = Они придут вместе с предложением
box-order = Приказы
box-order-label = По одному приказу в строке
box-is-old = Это окно устарело, и ничего не отправлено. Вызовите команду ещё раз.
text-is-kept = Вот что вы написали:
text-not-saved = Сохранить это не удалось.
button-write-again = Исправить и повторить
too-many-in-an-hour = Достигнут предел на { writings }: { $limit } в час. Продолжить можно будет { $until }.
too-many-in-a-game = Достигнут предел на { writings }: { $limit } за игру.
writings = { $kind ->
    [post] речи
    [letter] письма
    [petition] прошения
    [roll] броски
    [profile] смену имени
   *[other] голосования
}

## Profiles and posts

command-profile = Посмотреть или сменить название державы и имя правителя
option-profile-name = Название вашей державы. Сменить его можно только до начала игры
option-leader = Имя правителя, которым подписаны ваши речи и письма
command-post = Обратиться ко всем от лица персонажа
option-post-text = Ваши слова. Без них откроется окно для текста
bold = **{ $name }**
leader-of = **{ $leader }** ({ $name })
leader-is = Правитель: **{ $leader }**.
status-leader = { $leader } · { $who }
profile-is = Вы — { $character }.
profile-new-leader = **{ $name }**: во главе теперь **{ $leader }**.
profile-changed = { $before } — теперь { $now }.
name-is-fixed = Название державы сменить уже нельзя, а имя правителя можно. Переименовать державу может мастер через `/gm edit`.
no-seat-named = Назовите место: { $names }.
post-by = 💬 { $character }
post-is-up = Ваша речь опубликована в канале.

## Letters

command-letter = Написать лично одному или нескольким игрокам
option-letter-to = Места или правители через запятую
option-letter-text = Ваше письмо. Без него откроется окно для текста
option-letter-anonymous = Не подписывать
command-letters = Прочитать свои письма
option-letters-with = Только переписка с этим местом
option-game-create-letters = Кому доступны письма игроков. После начала игры это не меняется
option-gm-settings-letters = Кому доступны письма игроков. Только до начала игры
setting-letters = Письма
choice-letters-private = личные
choice-letters-published = публикуются в конце
choice-letters-off = отключены
letters-private = Письма личные: мастер может прочесть их только с записью в `/gm log`, которую видят все.
letters-published = Письма будут опубликованы в конце игры, вместе с именами анонимов.
letters-off = Письма в этой игре отключены.
letters-are-off = Письма в этой игре отключены. Обратиться ко всем можно через `/post`.
letters-are-fixed = После начала игры доступ к письмам не меняется.
letter-to-yourself = Это ваше собственное место. Для записей себе есть `/notes`.
letter-anonymous = Аноним
letter-no-sender = **Аноним**
letter-sent-unsigned = { $character }, без подписи
letter-heading = ✉️ { $character } → { $to } · ход { $turn }
letter-is-new = { $heading } · **новое**
letter-sent = { $anonymous ->
    [yes] Письмо отправлено без подписи. Кому: { $to }.
   *[no] Письмо отправлено. Кому: { $to }.
}
letter-to-computer = { $names }: здесь играет компьютер, а он писем не читает. Письмо найдёт тот, кто займёт место.
letter-muted = Письма от отправителя «{ $name }» больше не будут приходить. Автор об этом не узнает.
letter-unmuted = Письма от отправителя «{ $name }» снова приходят. Пропущенные есть в `/letters`.
letter-not-muted = Этот отправитель не заглушён.
letter-shown-to-gm = Письмо показано мастеру.
letter-is-shown =
    🚩 Игрок **{ $name }** показывает мастеру письмо:
    { $heading }
letters-of = **Письма: { $name }**
letters-of-all = **Письма всех игроков.** Ваш просмотр записан в `/gm log`.
letters-none = Писем пока нет. Написать: `/letter`.
letters-unread = ✉️ { $count ->
        [one] { $count } непрочитанное письмо
        [few] { $count } непрочитанных письма
       *[many] { $count } непрочитанных писем
    }: `/letters`
letters-unread-more = Непрочитанных писем вне этой страницы: { $count }.
look-letters = чтение писем игроков
select-letter = Открыть письмо: ответить, заглушить, показать мастеру
button-letters = Письма
button-read-letters = Прочесть их письма
button-letters-earlier = Раньше
button-letters-later = Позже
button-reply = Ответить
button-reply-to = Ответить: { $name }
button-reply-all = Ответить всем
button-mute = Заглушить
button-unmute = Снова получать: { $name }
button-show-gm = Показать мастеру

## Offers

button-decline = Отклонить
button-decline-from = Отклонить: { $name }
button-offer-words = Предложить с письмом: { $name }
offer-declined = **{ $name }**: ваше предложение отклонено ({ $terms }).
you-declined = Вы отклонили предложение. Игроку **{ $name }** об этом сообщено.
computer-accepts = **{ $name }**: предложение принято ({ $terms }). Договор будет заключён в конце хода, если ваш приказ останется в силе.
computer-declines = **{ $name }**: предложение пока отклонено ({ $terms }).

## Notes

command-notes = Ваш личный блокнот для этой игры
option-notes-text = Строка, которую нужно дописать. Без неё откроется весь блокнот
notes-saved = Сохранено. Открыть блокнот: `/notes`.
notes-emptied = Ваш блокнот пуст.

## Public rolls

command-roll = Открыто бросить кубики этой игры
option-roll-dice = Например, 3d6+2
option-roll-reason = На что этот бросок
roll-made = 🎲 Бросок { $number } ({ $by }): { $dice }, выпало { $faces } → **{ $total }**
roll-made-for = 🎲 Бросок { $number } ({ $by }): { $dice }, выпало { $faces } → **{ $total }**. Повод: { $reason }
throw-unreadable = Не могу прочесть «{ $text }» как кубики. Пишите так: `d20`, `2d6` или `3d6+2`.
throw-too-large = В броске может быть от 1 до { $dice } кубиков, у каждого от 2 до { $sides } граней.
verify-public-roll = Открытый бросок { $number } на ходу { $turn } не совпадает с тем, что дают кубики.

## Votes

command-vote = Вынести вопрос на голосование игроков
option-vote-motion = Что решить
option-vote-to = Кому уступить победу или кто станет мастером: место или упоминание
choice-motion-draw = ничья: игру делят все оставшиеся
choice-motion-concede = сдаться: отдать победу одному месту
choice-motion-end = закончить без победителя
choice-motion-pause = пауза: остановить часы
choice-motion-resume = продолжить: запустить часы вопреки мастеру
choice-motion-gm = новый мастер
motion-draw = согласиться на ничью
motion-concede = отдать победу месту **{ $name }**
motion-end = закончить игру без победителя
motion-pause = поставить игру на паузу
motion-resume = продолжить игру без задержек
motion-gm = назначить единственным мастером участника { $player }
vote-heading = 🗳️ Игрок **{ $name }** предлагает { $motion }.
vote-for = За: { $names }
vote-against = Против: { $names }
vote-needs = { $everyone ->
        [yes] Нужно согласие всех, кто ещё играет
       *[no] Нужно большинство тех, кто ещё играет
    }. Срок: { $until }.
vote-passed = Решение принято.
vote-failed = Решение не принято.
vote-counted = { $yes ->
        [yes] Ваш голос — за.
       *[no] Ваш голос — против.
    } Его можно изменить, пока голосование идёт.
vote-is-closed = Это голосование закончилось. Начать новое: `/vote`.
vote-needs-a-seat = За вас играет компьютер. Отдайте любой приказ, чтобы вернуться, и тогда голосуйте.
vote-takes-no-to = Параметр `to` нужен только для сдачи и для нового мастера.
vote-which-gm = Укажите в `to`, кто станет мастером: упомяните человека или назовите его место.
concede-to-whom = Укажите в `to`, кому достанется победа: { $names }.
concede-to-yourself = Компьютер не сдаётся.
button-yes = За
button-no = Против
log-vote = 🗳️ Игроки решили { $motion }.
clock-is-overruled = Игроки проголосовали за игру без задержек, поэтому так её задержать нельзя. Поставить паузу можно через `/vote`.
clock-overruled = Этот ход не может задержать ни один мастер, а играющий мастер не сможет задержать и следующие.
paused-by-vote = Эту паузу назначили игроки, и снять её можно через `/vote`. Если она продлится до { $until }, продолжить игру сможет любой игрок.
status-paused-vote = Игра на паузе по решению игроков.

## How a game ended

option-gm-end-winners = Кто победил: места через запятую
ended-by-gm = Мастер завершил игру досрочно.
ended-by-draw = Игроки согласились на ничью: { $names }.
ended-by-concede = Игроки признали поражение.
ended-by-end = Игроки решили закончить игру без победителя.
