## /me

command-me = Ваши игры на всех серверах и те из них, где вас ждут
me-no-games = Сейчас вы не участвуете ни в одной игре. На сервере `/game list` покажет, куда можно вступить.
me-awaited = { $count ->
        [0] Сейчас вас нигде не ждут.
        [one] { "**" }Вас ждёт { $count } игра.**
        [few] { "**" }Вас ждут { $count } игры.**
        [many] { "**" }Вас ждут { $count } игр.**
       *[other] { "**" }Вас ждут { $count } игры.**
    }
me-game = { $awaited ->
        [yes] ⏳
       *[no] •
    } **{ $game }** · { $role } · { $notes } · <#{ $channel }> [открыть](https://discord.com/channels/{ $server }/{ $channel })
me-as-gm = мастер
me-state = { $state ->
        [lobby] набор игроков
        [paused] ход { $turn }, пауза
        [review] ход { $turn }, у мастера
        [to-review] ход { $turn } ждёт вашей проверки
        [awaited] ход { $turn } ждёт вас
        [ready] ход { $turn }, вы готовы
        [away] ход { $turn }, вы в отлучке
        [deputy] ход { $turn }, играет ваш заместитель
        [offered] ход { $turn }, любой приказ вернёт вам место
       *[running] ход { $turn }
    }
me-time-left = до срока { $left }
me-unread = ✉️ непрочитанных писем: { $count }
me-more = И ещё { $count }.

## Напоминания

choice-reminders-digest = одна сводка в день
option-settings-digest = Когда присылать ежедневную сводку, например 09:00
option-settings-quiet = Часы без напоминаний, например 23:00-08:00, или «нет»
option-settings-zone = Ваш часовой пояс, например Europe/Moscow или UTC+3
digest-heading = Сводка за день. Игр, где вас ждут: { $count }.
own-digest = Сводка приходит в { $time } ({ $zone }), если вас где-то ждут.
own-quiet = Ваши тихие часы: { $start }–{ $end } ({ $zone }).
own-zone = Ваш часовой пояс: { $zone }.
quiet-unreadable = Не понимаю «{ $text }» как тихие часы. Попробуйте `23:00-08:00` или `нет`.
time-of-day-needed = «{ $text }» — не время суток. Попробуйте `09:00`.
zone-unknown = Не знаю часового пояса «{ $text }». Попробуйте `Europe/Moscow` или `UTC+3`.

## Отпуск

command-holiday = Уйти в отпуск во всех своих играх
option-holiday-until = Последний день отпуска, например 5 января или 2027-01-05
option-holiday-from = Первый день отпуска; по умолчанию — с этой минуты
option-holiday-deputy = Кто может занять ваши места до возвращения и увидит их тайны и письма
option-holiday-cancel = Вы вернулись или никуда не едете
holiday-none = Отпуск не запланирован. Запланировать: `/holiday until:`.
holiday-is = Ваш отпуск: с { $start } до { $end }.
holiday-deputy = Ваш заместитель: { $deputy }. Когда отпуск начнётся, я спрошу согласия в канале каждой игры.
holiday-how = Отпуск действует во всех ваших играх и не снижает надёжность. Где нет заместителя и ваших приказов, играет наместник. Закончить отпуск: `/holiday cancel:True`.
holiday-needs-an-end = Укажите в `until`, когда отпуск заканчивается.
holiday-ends-first = Такой отпуск закончится ({ $end }) раньше, чем начнётся ({ $start }).
holiday-too-long = Наибольшая длина отпуска в днях: { $limit }. Если нужно дольше, уступите место: `/game leave`.
holiday-begins = 🌴 **{ $name }**: игрок в отпуске до { $until }, играет наместник.
holiday-ends = Игрок { $player } возвращается из отпуска на место «**{ $name }**».
holiday-of-everyone = Все игроки в отпуске, поэтому срок перенесён на { $deadline }.
holiday-holds-turn = Вы готовы. Один из игроков в отпуске, а игра сильно обогнала сроки, поэтому этот ход дождётся своего.
button-deputy = Заместить
deputy-asked = { $deputy }, вас назначили заместителем. Согласившись, вы увидите тайны этого места и уже не сможете занять другое в этой игре.
deputy-cannot = Заместитель { $deputy } не может занять место в этой игре.
deputy-holds = Заместитель { $deputy } занимает место «**{ $name }**», пока игрок { $player } в отпуске.
deputy-hands-back = Заместитель { $deputy } возвращает место «**{ $name }**» игроку { $player }.
deputy-not-needed = Этому месту сейчас не нужен заместитель.
deputy-is-another = Занять это место может только заместитель, которого назвал его игрок.
deputy-is-yourself = Нельзя быть своим собственным заместителем.
you-handed-back = Вы вернули место его игроку.

## Архив

option-game-list-finished = Показать законченные игры
option-game-list-page = Страница списка законченных игр
option-game = Другая игра сервера, даже законченная: номер или название
archive-game = { "#" }{ $number } **{ $game }** · <#{ $channel }> · { $began ->
        [yes] закончена на ходу { $turn }
       *[no] отменена
    } · создана { $created }
archive-how = Законченные игры. Номер игры можно указать как `game` в `/game export`, `/game history`, `/gm log` и `/game rematch`.
archive-is-empty = Законченных игр здесь нет.
archive-more = Более ранние: `/game list finished:True page:{ $page }`.
archive-hint = Законченные игры: `/game list finished:True`.
archive-no-such-game = На этом сервере нет игры «{ $text }», канал которой вам виден.
archive-which-game = Так называются несколько игр. Укажите номер: { $numbers }.
export-is-here = Приложена и вся игра целиком, для `turnkeeper verify`.

## Лига

command-league = Таблица игроков этого сервера
option-league-game = Только эта игра; по умолчанию — все вместе
option-profile-member = Чьи результаты показать; по умолчанию — ваши
league-title = Лига: { $game }
league-all-games = все игры
league-is-empty = Здесь ещё не засчитано ни одной игры.
league-column-player = Игрок
league-column-rating = Рейтинг
league-column-games = Игры
league-column-wins = Победы
league-column-reliability = В срок
league-unknown-player = (неизвестно)
league-alt = { $title }. Место, игрок, рейтинг, игры, победы, надёжность: { $rows }
league-rules =
    Рейтинг (OpenSkill) сравнивает людей, начавших игру: сначала победители, затем по очкам, последними — ушедшие.
    • Компьютеры и места на форуме не имеют рейтинга и не считаются соперниками.
    • Вышедшему на замену засчитываются игра и победа, но не рейтинг. Заместитель играет за хозяина места.
    • Ничья — общее первое место, но не победа.
    • Игра, законченная мастером или голосованием, засчитывается, только если в ней есть победители.
    • Надёжность («В срок») — доля ходов, сданных вовремя. Объявленное отсутствие её не снижает.
record-is = { $player } на этом сервере. Игр: { $games }. Побед: { $wins }. Надёжность: { $turns }.
record-rating = Рейтинг: { $points }, место в `/league`: { $place }.
reliability-unknown = ходов ещё не было
reliability-is = { $percent }% (в срок { $given } из { $due })

## Набор игроков

command-game-lobby = Изменить анонс, правила или условия набора (мастер)
option-pitch = Несколько слов для игроков о том, что это за игра
option-access = Кто может вступить
option-game-lobby-name = Новое название игры
option-game-lobby-reliability = Наименьшая надёжность для вступления, в процентах; 0 — любая
option-game-lobby-seats = Сколько всего мест
option-game-lobby-auto_start = Начать игру, как только места заполнятся
option-game-lobby-takeovers = Можно ли опоздавшим занять место компьютера
option-game-lobby-preset = Другой набор правил
option-game-lobby-rules = Новый YAML-файл с правилами или позицией
choice-access-open = все желающие
choice-access-invitation = только приглашённые
command-game-invite = Пригласить в игру или закрыть в неё вход (мастер)
option-member = Кто
option-game-invite-remove = Наоборот, закрыть вход
setting-access = Кто может вступить
setting-least-reliability = Наименьшая надёжность, в процентах
setting-seats = Число мест
setting-auto-start = Начало при заполнении мест
setting-takeovers = Замена компьютера игроком
log-pitch = Мастер { $by } пишет анонс: { $text }
log-invite = Мастер { $by } приглашает игрока { $player }.
log-keep-out = Мастер { $by } закрывает вход игроку { $player }.
lobby-is-open = Вступить могут все желающие.
lobby-by-invitation = Вступить можно по приглашению мастера.
lobby-least-reliability = Для вступления нужна надёжность от { $least }%. Новичков это не касается.
lobby-starts-when-full = Игра начнётся сама, когда заполнятся все места. Мест: { $seats }.
lobby-takeovers = { $allowed ->
        [yes] Опоздавшие могут занять место компьютера.
       *[no] Занять место компьютера нельзя.
    }
lobby-player = • **{ $name }** · { $player } · надёжность: { $reliability }
lobby-seat = • **{ $name }** · { $who }
lobby-expected = • **{ $name }** · ждём подтверждения: { $player }
by-invitation-only = В эту игру вступают по приглашению. Обратитесь к мастеру: { $gms }.
not-reliable-enough = Для этой игры нужна надёжность от { $least }%, а у вас { $own }%. Мастер всё же может вас пригласить.
removed-from-game = Мастер исключил вас из этой игры, и вернуться можно только по его приглашению.
keep-out-has-a-seat = У игрока { $player } есть место. Снять с него: `/gm replace`.
seats-are-the-positions = Число мест задаёт позиция.
seats-out-of-range = Число мест должно быть от { $least } до { $most }.
rules-need-the-file = Файл правил этой игры не сохранился. Приложите его снова как `rules` вместе с изменением.
role-is-full = Этот список заполнен. Предел: { $limit }.

waiting-joined = { $why } Вы в очереди под номером { $place }; очередь спрашивают первой. Выйти из неё: `/game leave`.
waiting-left = Вы больше не в очереди.
waiting-list = Очередь: { $players }.
waiting-asked = { $player }, место освободилось, и очередь начинается с вас.
waiting-asked-next = { $player }, ваш черёд — с { $time } или когда откажутся те, кто перед вами.
waiting-then-anyone = Остальные могут занять его с { $time }.
seat-is-kept = Сначала спрашивают очередь. Вы сможете занять это место с { $time }, если оно останется свободным.
takeover-offer = Или займите место компьютера прямо сейчас:
computer-replaced = Игрок { $player } сменяет компьютер на месте «**{ $name }**».
button-pass = Отказаться
nothing-to-decline = Для вас не держат места.

command-game-rematch = Открыть набор с настройками и местами законченной игры
rematch-opened = Реванш объявлен. Каждый игрок подтверждает своё место кнопкой.
rematch-asked = Игрок { $by } предлагает реванш. { $players }: ваши места за вами. Играете?
rematch-too-soon = Эта игра ещё не закончена.
rematch-not-yours = Предложить реванш могут только игроки и мастера этой игры.
rematch-unconfirmed = Ещё не подтверждены места: { $names }. Освободить место: `/gm replace`.
button-confirm-seat = Играю
button-decline-seat = Не в этот раз

## Зрители

command-game-spectator = Дать зрителю видеть всё. Занять место он уже не сможет (мастер)
option-game-spectator-remove = Больше не показывать
log-spectator = 👁️ Мастер { $by } допускает зрителя { $player }. Зритель видит всё и никогда не сможет занять место.
log-spectator-dismissed = Мастер { $by } закрывает доступ зрителю { $player }. Занять место бывшему зрителю по-прежнему нельзя.
spectator-how = `/map` и `/game history` показывают зрителю всю игру. Письма игроков остаются тайной.
spectators-are = Зрители, которые видят всё: { $players }.
spectator-has-a-seat = У игрока { $player } есть место в этой игре, а игрок не может быть зрителем.
spectator-already = { $player } — уже зритель.
not-a-spectator = { $player } — не зритель.
spectator-gets-no-seat = { $player }: тому, кто был зрителем этой игры, занять в ней место нельзя.

## Справка

page-club-title = Клуб: ваши игры, отпуск и лига
page-club =
    `/me` показывает ваши игры на всех серверах, в том числе в личных сообщениях.
    `/holiday` — отпуск во всех играх сразу, можно с заместителем. В `/settings` есть ежедневная сводка и тихие часы.
    `/league` — таблица сервера, `/profile` — результаты игрока.
    `/game list finished:True` — архив, `/game rematch` — реванш.
    Мастер ведёт набор через `/game lobby` и `/game invite`, а зрителя допускает через `/game spectator`.
