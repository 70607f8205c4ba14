done = Готово.
to-players = { $players }
from-game = **{ $game }** в <#{ $channel }>

## The lobby

game-created = Открыт набор в игру **{ $game }**. Мастер: { $gm }.
named-game = { $name } ({ $kind })
how-to-join = Нажмите **Вступить** или выберите себе имя через `/game join`. Игроков нужно не меньше { $least } и не больше { $most }; мастер может добавить компьютер (`/game add-computer`) и начать игру (`/game start`).
you-created = Набор открыт. Чтобы играть самому, используйте `/game join`.
schedule-is = Сроки: { $schedule }.
next-deadlines = Если бы ход начался сейчас, ближайшие три срока были бы такими: { $deadlines }.
options-are = Параметры: { $options }.
option-chosen = { $option }: { $value }
from-a-position = Игра начнётся с позиции мастера. Места: { $names }.
house-rules = **Домашние правила**
player-joined = Игрок { $player } вступает в игру: **{ $name }**.
you-joined = Ваше место в игре — **{ $name }**. Я позову вас, когда игра начнётся.
computers-joined = В игру вступает компьютер: { $names }.
player-left-lobby = Игрок **{ $name }** покидает игру.
you-left = Вы вышли из игры.
you-started = Игра началась.

## Dice

dice-commitment = Кубики запечатаны. SHA-256 их секрета: { $commitment }
dice-revealed = Секрет кубиков: { $secret }, печать игры: { $seal }. Чтобы проверить все броски, скачайте `/game export` и запустите `turnkeeper verify export.json`.
dice-are-open = Секрет кубиков раскрыт: { $secret }. Его SHA-256: { $commitment }
dice-renewed = Прежний секрет известен, поэтому игра продолжается с новым.
chronicle-is-here = Летопись всей игры: скачайте её и откройте в браузере.
export-whole = Вся игра. Проверить её: `turnkeeper verify export.json`.
export-public = Игра до сих пор, только открытые сведения. Приказы, позиции и секрет кубиков добавятся, когда она закончится.

## The clock

deadline-is = Срок: { $deadline }
deadline-set = Новый срок: { $deadline }.
deadline-after-delay = Отчёт запоздал, поэтому срок переносится: { $deadline }.
deadline-after-outage = Какое-то время меня не было в сети, поэтому срок переносится: { $deadline }.
awaiting = Ждём: { $players }.
your-move = Ваш ход, { $players }. Срок: { $deadline }
reminder = { $players }: я всё ещё вас жду. Срок: { $deadline }
reminder-direct = Я всё ещё жду вас на ходу { $turn }. Срок: { $deadline }
still-on = Это сообщение не даёт ветке закрыться. Ход { $turn } идёт до { $deadline }.
extended = Игрок **{ $name }** берёт продление: { $span }. Новый срок: { $deadline }.
extensions-left = Готово. Продлений в запасе: { $left }.
in-review = Ход { $turn } разрешён, его может проверить мастер ({ $gms }). Он опубликуется сам: { $deadline }.
paused-for-fault = { $gms }: не получилось разрешить этот ход, поэтому игра на паузе, а все приказы сохранены. Кнопка **Продолжить** повторит попытку. Если не выйдет снова, исправьте позицию или попросите владельца бота найти в журнале игру { $game }.

## Absent people

paused-for-absence = Никто не отдал приказов вовремя, поэтому игра на паузе. { $players }: продолжить её может любой из вас.
resumed-by-return = **{ $name }** снова с нами, и игра продолжается. Срок: { $deadline }
resumed-with-nobody = Игроков не осталось, поэтому дальше играет компьютер, по ходу в каждый срок. Ближайший: { $deadline }.
seat-missed = Игрок { $player } пропускает { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    } подряд. Чтобы вернуть себе место, достаточно отдать приказ.
seat-left = Игрок { $player } выходит из игры.
seat-offered = Место **{ $name }** может занять любой, у кого не было другого места в этой игре. Пока за него играет компьютер.
seat-taken = Игрок { $player } занимает место **{ $name }**.
newcomer-saw-secrets = 👁️ { $player }: этому игроку как мастеру без места были доступны тайны. Просмотры перечислены в `/gm log`.
you-joined-late = Ваше место в игре — **{ $name }**. Как обстоят дела, покажет `/briefing`.
player-returned = **{ $name }**: игрок вернулся.
player-away = Игрок **{ $name }** отлучается на { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }, и игра не будет ждать.
away-set = Наместник сыграет за вас { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }. Чтобы вернуться раньше, отдайте любой приказ.
welcome-back = С возвращением.
played-by-caretaker = **{ $name }**: приказов не было, играл наместник.
played-by-away = **{ $name }**: игрок в отлучке, играл наместник.

## Delivery

private-news = { $player }, для вас есть личные новости, а личные сообщения у вас закрыты. Загляните в сводку и в свои приказы.
trouble-forbidden = Мне нельзя писать в канал игры. Там нужны права «Просмотр канала», «Отправлять сообщения» (в ветке — «Отправлять сообщения в ветках»), «Встраивать ссылки», «Прикреплять файлы» и «Читать историю сообщений». В приватной ветке ещё и упомяните меня один раз, чтобы добавить в неё.
trouble-locked = Ветка игры закрыта, и я не могу в неё писать. Откройте её.
trouble-gone = Канал игры удалён. Вызовите `/gm move` в другом канале, чтобы перенести игру туда.
trouble-rejected = Одно из сообщений игры не удаётся отправить. Возможно, его блокирует правило автомодерации; если нет, попросите владельца бота посмотреть журнал.
trouble-unreachable = Discord сейчас не принимает мои сообщения. Исправлять вам ничего не нужно.
trouble-holds = Игра ждёт, пока её отчёты не увидят. Я повторяю попытки не меньше недели; мастер может повторить сразу (`/gm resume`) или перенести игру (`/gm move`).
trying-again = Пробую ещё раз.

## Offers

offer-from = Предложение от игрока **{ $name }**: { $terms }
offer-needs-both = Договор состоится, только если к разрешению хода он останется в приказах у обоих.
offer-shown = Ваше предложение показано: **{ $name }**.

## What a GM did

log-line = { $turn ->
        [0] До начала
       *[other] Ход { $turn }
    }: { $what }
log-is-empty = Мастер в этой игре ни во что не вмешивался.
log-override = ⚖️ Мастер { $by } заменяет бросок { $roll }: { $was } → **{ $result }**. Причина: { $reason }
log-secret-override = ⚖️ Мастер { $by } заменяет бросок, который пока виден не всем. Причина: { $reason }
log-edit = ⚖️ Мастер { $by } правит позицию: { $changes } Причина: { $reason }
log-rollback = ⚖️ Мастер { $by } откатывает игру к началу хода { $turn }, с новыми кубиками. Причина: { $reason }
log-end = ⚖️ Мастер { $by } заканчивает игру. Причина: { $reason }
log-resolve = Мастер { $by } разрешает ход { $turn } до срока.
log-pause = Мастер { $by } ставит игру на паузу. На часах остаётся: { $left }.
log-resume = Участник { $by } продолжает игру. Срок: { $deadline }
log-deadline = Мастер { $by } переносит срок: { $deadline }.
log-order = Мастер { $by } отдаёт { $count ->
        [one] { $count } приказ
        [few] { $count } приказа
       *[many] { $count } приказов
    } за место **{ $name }**.
log-look = Мастер { $by } (не играет) заглядывает в тайны ({ $at }).
log-look-as-player = 👁️ Мастер { $by } (играет за место **{ $name }**) заглядывает в тайны ({ $at }).
look-inspect = осмотр
look-review = проверка хода
look-preview = предпросмотр правки
look-order = приказы за другое место
log-announce = 📣 Мастер { $by }: { $text }
log-narration = 📜 { $by }: { $text }
log-appoint = Мастер { $by } назначает мастером участника { $player }.
log-dismiss = Мастер { $by } снимает мастера { $player }.
log-vacate = Мастер { $by } освобождает место **{ $name }**.
log-replace = Мастер { $by } передаёт место **{ $name }** игроку { $player }.
log-move = Мастер { $by } переносит игру в <#{ $channel }>.
log-setting = Мастер { $by } меняет настройку. { $setting }: { $value }.

game-moved = Теперь игра идёт в <#{ $channel }>.
gm-ordered = Мастер отдал за вас приказы: { $orders }
gm-edited-yours = Правка мастера затронула вас.
no-longer-ready = { $players }: проверьте приказы и снова нажмите «Готов».
orders-no-longer-hold = После исправления мастера некоторые ваши приказы невыполнимы. Они остались в `/orders`, где их можно изменить.
confirmed = Готово. Канал оповещён.
confirmed-in-review = Готово. Об этом будет объявлено вместе с ходом: `/gm inspect` покажет новый отчёт, а `/gm publish` опубликует его.
cancelled = Ничего не изменилось.

setting-is = { $setting }: { $value }
setting-off = выключено
setting-deadline = Сроки
setting-language = Язык
setting-review = Время на проверку
setting-reminder = Напоминание до срока
setting-extensions = Продлений на игрока
setting-extension = Самое долгое продление
setting-away = Ходов отлучки на игрока
own-settings = Напоминания: { $reminders }. Язык: { $language }.
