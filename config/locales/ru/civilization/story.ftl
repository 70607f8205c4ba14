turn-dates = Ход { $turn } · { $start } – { $end }
year = { $era ->
    [bc] { $year } г. до н. э.
   *[ad] { $year } г.
}

## Each nation's doings

story-initiative = 🎲 Инициатива: { $names }.
story-and = { $first }; { $second }
story-deeds = Держава **{ $name }** { $deeds }.
deed-learned = изучает: { $items }
deed-government = меняет строй: { $items }
deed-capital = основывает столицу в клетке { $items }
deed-founded = основывает: { $items }
deed-raised = создаёт: { $items }
deed-disbanded = распускает: { $items }
# Со стороны не видно, распущен отряд или его не на что содержать.
deed-units-gone = лишается сил: { $items }
deed-bombs-gone = лишается { $count } { $count ->
    [one] бомбы
    [few] бомб
   *[many] бомб
}
story-unit = { $kind ->
    [fleet] флот
   *[army] армия
} { $numbers } в { $cell }
story-stack = { $kind ->
    [fleet] флоты
   *[army] армии
} { $numbers } в { $cell }
deed-bombs-built = создаёт { $count ->
    [one] { $count } бомбу
    [few] { $count } бомбы
   *[many] { $count } бомб
}
deed-bombs-scrapped = разбирает { $count ->
    [one] { $count } бомбу
    [few] { $count } бомбы
   *[many] { $count } бомб
}
deed-assimilated = ассимилирует { $items }
deed-razed = разоряет: { $items }
deed-scorched = выжигает { $items }
deed-cleaned = очищает { $items }
deed-marched = ведёт отряды { $items }

## Diplomacy, intrigue and bombs

story-war = ⚔️ { $bomb ->
    [yes] Из-за бомбы **{ $name }** и **{ $other }** теперь воюют.
   *[no] Держава **{ $name }** объявляет войну. Противник: **{ $other }**.
}
story-cancelled = 📜 Держава **{ $name }** расторгает { $what ->
    [alliance] военный
   *[trade] торговый
} союз. Другая сторона: **{ $other }**.
story-treaty = 🤝 **{ $name }** и **{ $other }** заключают { $what ->
    [peace] мир
    [alliance] военный союз
   *[trade] торговый союз
}.
story-one-way-treaty = 🤝 **{ $name }** и **{ $other }** заключают { $what ->
    [alliance] военный союз; право прохода получает только держава { $name }
   *[trade] торговый союз; доход получает только держава { $name }
}.
story-no-treaty = 📜 Держава { $name } предлагает { $what ->
    [peace] мир
    [alliance] военный союз
   *[trade] торговый союз
}, но другая сторона ({ $other }) его не заключает.
story-unrest-city = 🔥 { $cell } ({ $other }): держава { $name } сеет беспорядки в городе, страдает { $what }.
story-unrest-unit = 🔥 { $cell } ({ $other }): держава { $name } сеет беспорядки в отряде { $number }.
story-revolt = 🔥 { $cell }: восстание; клетка переходит от державы { $other } к державе **{ $name }**.
story-revolt-failed = 🔥 { $cells }: держава { $name } поднимает { $count ->
    [1] восстание
   *[other] восстания
}, но безуспешно ({ $other }).
story-bomb = ☢️ Держава **{ $name }** сбрасывает бомбу на { $cell }.
story-devastated = ☢️ Клетка { $cell } заражена.{ $count ->
    [0] {""}
   *[other] {" "}Уничтожено: { $lost }.
}
story-city = город { $city }
story-units = { $count } { $kind ->
    [fleet] { $count ->
        [one] флот
        [few] флота
       *[many] флотов
    }
   *[army] { $count ->
        [one] армия
        [few] армии
       *[many] армий
    }
} ({ $name })

## Movement and battle

story-scouting = 🧭 **{ $name }**, разведка: { $rolls }.
story-explored = { $cell }: 2d6 = { $faces }, { $finding ->
    [treasure] **сокровище**
   *[peaceful] мирно
}
story-ambush = ⚔️ { $cell }: 2d6 = { $faces }, враждебные варвары; { $duels }.
story-battle = ⚔️ { $cell }: держава **{ $name }** атакует и { $outcome ->
    [occupies] занимает клетку
    [wins] побеждает
   *[loses] терпит поражение
} (в обороне { $others }); { $duels }.
story-battle-more = ⚔️ { $cell }, далее: { $duels }.
story-lineup = строй по жребию: { $side }
story-fighter = { $unit } ({ $name })
story-duels = поединки при шансе { $percent }%: { $tally }
story-duel-won = { $fighter } побеждает при шансе { $percent }%
story-duel-lost = { $fighter } гибнет при шансе { $percent }%
story-drowned = потоплено: { $lost }
story-occupied = 🚩 { $place }: клетку занимает держава **{ $name }**; владелец — { $other }.
story-passed-through = 👣 { $place }: войска державы **{ $name }** проходят, не задерживаясь; владелец — { $other }.
story-not-kept = 👣 { $place }: войска державы **{ $name }** входят, но не удерживаются; владелец — { $other }.
story-polis-occupied = 🚩 Держава **{ $name }** занимает полис { $place }.
story-blocked = ⛔ { $cell }: { $count ->
    [1] отряд { $numbers } ({ $name }) не проходит
   *[other] отряды { $numbers } ({ $name }) не проходят
}: { $why ->
    [border] граница закрыта
    [units] там чужие отряды
    [terrain] местность непроходима
   *[no-fleets] там враг, а флотов нет ни у кого
}.

## The end of a turn

story-gift = 🎁 Дар державы { $name } державе { $other }: { $what }.
story-gift-failed = 🎁 Держава { $name } уже не может отдать клетку { $what } державе { $other }.
story-sent-home = 🏠 { $name }: { $unit } возвращается домой{ $to ->
    [none] {""}
   *[other] , в { $to }
}.
story-status = 🏷️ Держава **{ $name }** получает статус { $status } по ход { $until } включительно.
story-eliminated = 🏳️ Держава **{ $name }** выбывает из игры.
story-ended = 🏆 { $count ->
    [0] Игра окончена: не осталось ни одной державы.
    [1] Победа в игре: **{ $names }**.
   *[other] **{ $names }** делят победу.
}
story-patron = 🎲 { $cell }: дар полиса получает держава { $name } (торговых партнёров: { $count }).
story-shortfall = ⚠️ { $name }: не хватает { $resource ->
    [food] еды
   *[wealth] богатства
}, потеря — { $lost }.
story-income = 💰 { $name }, доход: { $income }.
income-total = **{ $resource } { $total }** ({ $sources })
income-source = { $source ->
    [land] земли
    [cities] города
    [fishing] рыболовство
    [rares] редкие ресурсы
    [trade] торговля
    [polises] полисы
    [gifts] аренда
    [unrest] беспорядки
    [status] статус
    [city_upkeep] горожане
    [army_upkeep] армии
    [fleet_upkeep] флоты
   *[bomb_upkeep] бомбы
} { $amount }

## The GM's edits

story-edited = ✏️ { $subject }, { $key }: { $value }.
story-edited-secrets = ✏️ Тайно изменено: { $key } ({ $subjects }).
story-renamed = ✏️ Держава «{ $name }» теперь называется «**{ $new }**».
story-new-name = ✏️ Одна из держав принимает имя «**{ $new }**».
story-edited-secret = ✏️ { $subject }, { $key }: изменено, значение скрыто.
story-edited-unseen = ✏️ Изменена скрытая часть карты.

## Where the game stands

standing-out = вне игры
standing-detail = { $parts }
standing-cities = { $count ->
    [one] { $count } город
    [few] { $count } города
   *[many] { $count } городов
}
standing-techs = { $count ->
    [one] { $count } технология
    [few] { $count } технологии
   *[many] { $count } технологий
}
standing-bombs = { $count ->
    [one] { $count } бомба
    [few] { $count } бомбы
   *[many] { $count } бомб
}
situation-start = Каждая держава выбирает одну бесплатную технологию, например { $order }. Если не выбрать, будет { $tech }.
situation-war = { $name } — { $other }
situation-wars = Воюют: { $wars }.
situation-last-turn = Это последний ход. Богатство и культура войдут в итоговый счёт.
fact-of = { $subject }: { $key }
fact-cell = { $cell }
fact-pair = { $key } { $value }
fact-until = по ход { $turn }
fact-winners = Победители
