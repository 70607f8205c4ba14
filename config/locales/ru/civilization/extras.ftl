## Effects of wonders and statuses. The amount has its sign.

bonus = { $amount } { $effect ->
    [land_food] еды с клетки суши
    [land_wealth] богатства с клетки суши
    [sea_food] еды с моря у своих земель
    [city_wealth] богатства с города
    [city_production] производства с города
    [city_science] науки с города
    [city_culture] культуры с города
    [city_defence] к обороне городов
    [city_attack] при штурме городов
    [army_strength] к силе армий
    [army_range] к дальности армий
    [fleet_strength] к силе флотов
    [fleet_range] к дальности по морю
   *[points] к победным очкам
}
effects-for = { $effects }, на { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}
status-with-effects = { $status }: { $effects }
about = > { $text }
tech-needs = сначала: { $techs }
topic-battle-terrain = Каждому защитнику помогает местность: { $terrains }.
topic-status-added = от мирового события, полиса или мастера
topic-score-wonders = Очки за чудо получает тот, кто держит его город.
story-status-given = 🏷️ Держава «**{ $name }**» получает статус «**{ $status }**» по ход { $until }: { $effects }.

## Wonders

top-command-wonder = Цивилизация: чудеса света, если они есть в правилах
command-build = Оплатить этапы чуда света в своём городе
option-wonder = Какое чудо
option-stages = Сколько этапов оплатить сейчас (по умолчанию один)
help-build-wonder = Оплатить этапы чуда света в своём городе, за ход не больше { $pace }. Гонку видят все. Чудо достаётся тому, кто достроит первым, остальным возвращают потраченное. Список: `/help чудеса`.
no-wonders = В этих правилах нет чудес света.
wonder-exists = Чудо «{ $wonder }» уже стоит, им владеет держава «{ $name }». Получить его можно только вместе с городом.
wonder-begun-elsewhere = Чудо «{ $wonder }» вы строите в { $cell }, и перенести стройку нельзя.
wonder-where = Назовите город для стройки, например { $order }.
wonder-one-a-city = В городе есть место для одного чуда, а в { $cell } оно занято: { $wonder }.
wonder-era = Для чуда «{ $wonder }» нужна технология этой эпохи: { $era }.
wonder-stages-left = { $count ->
    [0] Все этапы уже оплачены.
   *[other] Неоплаченных этапов осталось только { $count }.
}
wonder-pace = За ход можно оплатить не больше { $count ->
    [one] { $count } этапа
    [few] { $count } этапов
   *[many] { $count } этапов
} одного чуда.
wonder-too-late = Чудо «{ $wonder }» уже не достроить до конца игры.
warning-wonder = 💡 Вам хватает на следующий этап чуда «{ $wonder }»: { $order }.
purchase-wonder = Эта стройка
note-wonder = { $price }: этап { $paid } из { $stages }
wonder-builder = { $name } { $paid }/{ $stages } в { $cell }
wonder-needs-era = любая технология эпохи «{ $era }»
wonder-held-by = Владелец: { $name }.
wonder-built-by = Строят: { $builders }.
menu-wonders = 🏗️ Начать чудо света…
menu-wonders-note = Каждое в мире одно; проигравшему гонку всё вернут
menu-row-wonders = Какое чудо
menu-wonder-note = { $stages } × ({ $price }): { $effects }
menu-wonder = 🏗️ { $wonder } в { $cell }{ $stages ->
    [1] {""}
   *[other] , этапов: { $stages }
}
menu-row-wonder-sites = Где и как быстро
coming-wonders = 🏗️ Строятся: { $races }.
briefing-wonders = Ваши чудеса: { $wonders }.
standing-wonders = { $count ->
    [one] { $count } чудо
    [few] { $count } чуда
   *[many] { $count } чудес
}
story-wonder-advanced = 🏗️ Держава «**{ $name }**» строит чудо «{ $wonder }», { $place }: этап { $paid } из { $stages }.
story-wonder-built = 🏛️ Держава «**{ $name }**» завершает чудо «**{ $wonder }**», { $place }: { $effects }.
story-wonder-abandoned = 🏚️ Держава «{ $name }» { $why ->
    [race] проигрывает гонку за чудо «{ $wonder }»
   *[city] теряет место стройки чуда «{ $wonder }»
}. Возвращено: { $refund }.
story-wonder-passed = 🏛️ Чудо «**{ $wonder }**» переходит от державы «{ $other }» к державе «**{ $name }**».
story-wonder-destroyed = 🏚️ Разрушено чудо «**{ $wonder }**» державы «{ $name }».
topic-title-wonders = Чудеса света
topic-wonders-what = Каждое чудо в мире одно. Его строят в своём городе, по одному на город; этапов за ход — не больше { $pace }. Оно служит тому, кто держит город. Если город разграблен или взорван, чудо можно построить заново.
topic-wonders-race = Все видят, кто, что и где строит. Чудо завершается после движения, спор решает инициатива. Если вы проиграли гонку или потеряли город, всё потраченное вернётся.
topic-wonder-row = **{ $wonder }**, { $stages } × ({ $price }): { $effects }.{ $needs ->
    [none] {""}
   *[other] {" "}Нужно: { $needs }.
}{ $state ->
    [none] {""}
   *[other] {" "}{ $state }
}
topic-wonder-order = Оплатить этап: { $order }.

## World events

every-nation = все державы
stock-change = { $stock } { $change }
world-event-barbarians = { $count ->
    [one] { $count } армия
    [few] { $count } армии
   *[many] { $count } армий
} варваров у границы
coming-world-event = 🔮 В конце этого хода: **{ $event }** ({ $names }). Последствия: { $effects }.
story-omen = 🔮 2d6 = { $faces }. В конце следующего хода: **{ $event }** ({ $names }). Последствия: { $effects }.
story-world-event = 🌍 **{ $event }** ({ $names }). Последствия: { $effects }.
story-barbarians-came = 🌍 { $cell }: приходят варвары, { $count ->
    [one] { $count } армия
    [few] { $count } армии
   *[many] { $count } армий
}.
topic-title-world-events = Мировые события
topic-world-events-what = В начале хода бросок 2d6 может принести событие. Все сразу узнают, какое и кого оно затронет. Оно происходит в конце этого хода, перед доходом.
topic-world-event-row = **{ $event }** (бросок { $rolls }: { $chance }, с хода { $turn }), затрагивает { $strikes ->
    [leader] лидера
    [last] державу на последнем месте
    [random] одну случайную державу
   *[all] все державы
}: { $effects }.

## Other ways to win

goal-condition = { $what ->
    [capitals] столицы
    [land] клетки
    [wonders] чудеса
    [technologies] технологии
    [knows] ключевые технологии
   *[points] очки
} { $have }/{ $need }
goal-needs = { $what ->
    [capitals] не меньше { $need }% столичных клеток
    [land] не меньше { $need }% суши
    [wonders] чудес: { $need }
    [technologies] технологий: { $need }
   *[points] открытых очков: { $need }
}
coming-victory = ⏳ Держава «**{ $name }**» победит в конце хода { $turn } (цель «{ $goal }»), если ей не помешать.
story-countdown-broken = ⏳ Держава «**{ $name }**» больше не выполняет цель «{ $goal }».
story-goal-reached = 👑 Держава «**{ $name }**» удержала цель «**{ $goal }**» до конца.
briefing-goals = Другие пути к победе: { $goals }.
topic-title-goals = Другие пути к победе
topic-goals-what = О державе, выполнившей цель к концу хода, объявляют всем. Если она удержит цель положенное число ходов, игра кончается её победой. Между несколькими решают очки.
topic-goal-row = **{ $goal }**: { $needs }; удержать ещё { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}.
topic-goal-nation = • { $name }: { $progress }
topic-rules-goals = Есть и другие пути к победе ({ $goals }): см. `/help цели`.

## Faults in rules and positions

rules-first-needs = С технологией { $tech } державы начинают игру, поэтому у неё не может быть предпосылок.
rules-circle = Эти технологии требуют друг друга, и ни одну не изучить: { $techs }.
rules-roll-taken = Бросок { $total } уже занят событием { $other }.
rules-goal-empty = Цели нужно условие: `capitals`, `land`, `wonders`, `technologies`, `knows` или `points`.
rules-goal-too-high = В этих правилах их всего { $most }, так что цель недостижима.
rules-map-starts = Нарисованной карте нужно от 2 до 8 стартовых клеток, например `starts: [B2, G7]`.
rules-map-missing = Для этого нужна нарисованная карта `map`.
rules-map-size = У нарисованной карты свой размер. Уберите `size` или карту.
rules-crowded-cell = В клетке { $cell } может быть один редкий ресурс и один полис либо старт.
position-wonder-no-city = Чуду нужен город державы, а в { $cell } его нет.
position-wonder-twice = Каждое чудо в мире одно, а чудо «{ $wonder }» уже стоит в { $cell }.

## Edits

edit-status-name = «{ $text }» не годится в названия статуса. Нужно одно слово, например `чёрная_смерть`.
edit-effects-expected = Вместо «{ $text }» нужно число ходов или эффекты со знаком, например `богатство городов -1, сила армий +2`.
edit-no-such-status = Статуса «{ $text }» нет ни у одной державы.
edit-bonus-percent = Бонусные очки задают обычным числом, например `+5` или `-3`.
