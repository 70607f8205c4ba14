centre = Центр
whole-clan = клан { $clan }
holdings = { $held }
holdings-none = нет замков

## The story

story-attacker = Атакует игрок **{ $name }**.
event-first-player-chosen = Игру начинает игрок **{ $name }**.
event-siege-laid = Игрок **{ $name }** осаждает замок **{ $castle }** (шанс { $chance }).
event-line-filled = { $dice } → { $castle }: { $line }
event-die-dropped = { $dice } → кубик сброшен
event-attack-failed = Кубиков уже не хватит. Игрок **{ $name }** остаётся без добычи.
event-attack-failed-roll = { $dice } → этого мало. Игрок **{ $name }** остаётся без добычи.
event-castle-taken = 🏯 Игрок **{ $name }** берёт замок **{ $castle }**.
event-castle-stolen = 🏯 Игрок **{ $name }** отбивает замок **{ $castle }** у игрока **{ $loser }**.
event-clan-united = 🎌 Игрок **{ $name }** объединяет клан **{ $clan }**: теперь он в безопасности и приносит { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
event-game-ended = Центр опустел. { $count ->
        [1] Победитель —
       *[other] Победу делят
    } **{ $names }**.
event-castle-given = Мастер отдаёт замок **{ $castle }** игроку **{ $name }**.
event-castle-returned = Мастер возвращает замок **{ $castle }** в центр.
event-dice-set = Мастер выставляет кубики: { $dice }.
event-target-set = Мастер назначает целью замок **{ $castle }**; заполнено: { $lines }.
event-target-cleared = Мастер снимает цель.
event-turn-given = Мастер передаёт ход игроку **{ $name }**.
event-player-renamed = Мастер меняет имя **{ $old }** на **{ $new }**.

## What there is to decide

situation-dice = 🎲 Ход игрока **{ $name }**, выпало { $dice }
situation-target = Цель — **{ $castle }**, осталось заполнить: { $lines } (шанс { $chance }).
situation-last-castle = **{ $castle }** — последний замок в центре: с его взятием игра закончится.
row-fill = Заполнить линию
row-siege = Осада: сыграть весь ход
row-drop = Сбросить кубик
row-queue = Добавить цель в очередь
choice-fill = { $castle }: { $line } · { $chance }
choice-drop = Сбросить кубик · { $chance }
choice-drop-open = Сбросить кубик (затем { $castle }: { $chance })
choice-siege = Осада: { $castle } · { $chance }
choice-queue = { $castle } · { $chance }
queue-empty = Поставьте цель в очередь, и ваш ход будет сыгран, как только придёт.
queue-holds = Ваша очередь целей: { $castles }.
prospect = { $chance } · { $prize }
prize-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
prize-stolen = у игрока { $name }
prize-clan = объединит клан { $clan }
prize-ending = { $wins ->
        [yes] принесёт победу
       *[no] закончит игру поражением
    }

## Odds and briefing

odds-now = Шансы игрока **{ $name }** с этими кубиками при лучшей игре:
odds-next-turn = Ваши шансы в новом ходу при лучшей игре:
odds-castle = • **{ $castle }** { $prospect }
odds-move = • { $move }
odds-fresh = **{ $castle }** ({ $lines }) в новом ходу: { $centre } из центра, { $stolen } у игрока.
briefing-score = У вас { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } ({ $held }). Замков в центре: { $centre }.
briefing-your-clan = Вам нужен только замок **{ $castle }**, чтобы объединить клан { $clan } (очков: { $points }).
briefing-rival-clan = Игроку **{ $name }** нужен только замок **{ $castle }**, чтобы объединить клан { $clan } (очков: { $points }).

## Facts

fact-players = Игроки
fact-turn = Ход
fact-attacker = Ходит
fact-dice = Кубики
fact-target = Цель
fact-filled = Заполненные линии
fact-castle = { $castle }
fact-clan = Клан { $clan } объединяет
fact-nothing = нет

## The picture

picture-to-play = Ход: { $name }
picture-attacking = { $name }: штурм замка { $castle }
picture-winners = Победа: { $names }
picture-united = Объединён
picture-daimyo = Д даймё
picture-archer = Л лучник
picture-cavalry = К конница
picture-infantry = пехота
picture-steal = для захвата
alt-table = Эпоха войн, ход { $turn }. { $headline }.
alt-dice = Кубики: { $faces }.
alt-centre = В центре: { $castles }.
alt-player = { $name }, очков { $points }: { $held }.
