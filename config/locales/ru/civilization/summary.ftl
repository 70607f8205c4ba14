listed = { $first } и { $last }
listed-more = { $first } и ещё { $count }
polis-named = полис { $city }
city-of = город { $city }
world-event-brief = 🌍 **{ $event }** ({ $names }).
coming-world-event-brief = 🔮 В конце этого хода: **{ $event }** ({ $names }).
count-of = { $count } { $kind ->
    [army] { $count ->
        [one] армия
        [few] армии
       *[many] армий
    }
    [fleet] { $count ->
        [one] флот
        [few] флота
       *[many] флотов
    }
    [city] { $count ->
        [one] город
        [few] города
       *[many] городов
    }
    [cell] { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
   *[unit] { $count ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    }
}

## Wars

war-battle = ⚔️ Держава **{ $name }** { $city ->
    [yes] штурмует город { $place }
   *[no] атакует клетку { $place }
} и { $outcome ->
    [took] { $city ->
        [yes] берёт его
       *[no] занимает её
    }
    [won] побеждает
   *[lost] терпит поражение
}. { $losses }.
war-battles = ⚔️ **{ $name }** и **{ $other }** провели { $count } { $count ->
    [one] бой
    [few] боя
   *[many] боёв
}, главный — { $place }. { $losses }.
war-losses = Потери: { $which ->
    [own] { $name } — { $own }, { $other } — никаких
    [theirs] { $other } — { $theirs }, { $name } — никаких
   *[both] { $name } — { $own }, { $other } — { $count }
}
war-losses-brief = ⚔️ Потери: { $which ->
    [own] **{ $name }** — { $own }, **{ $other }** — никаких.
    [theirs] **{ $other }** — { $theirs }, **{ $name }** — никаких.
   *[both] **{ $name }** — { $own }, **{ $other }** — { $count }.
}
war-and-gains = { $fighting } Захвачено: { $gains }.
war-gain = { $what } ({ $name })
war-unopposed = 🚩 **{ $name }**: наступление без боя, противник — **{ $other }**. Захвачено: { $what }.
war-polis-yields = 🚩 Полис **{ $other }** без боя сдаётся державе **{ $name }**.
war-swapped = 🚩 **{ $name }** и **{ $other }** обошлись без боя. Захвачено: { $gains }.
war-pair = { $name }–{ $other }
wars-going-on = Войны продолжаются: { $wars }.

## Nations

nation-line = **{ $name }**: { $deeds }.
nation-quiet = без новостей
nation-marched = войска на марше
nation-fought = все силы отданы войне
nation-out = выбывание из игры
nation-bombed = атомный удар ({ $items })
nation-war = объявлена война ({ $items })
nation-alliance-ended = расторгнут союз ({ $items })
nation-trade-ended = прекращена торговля ({ $items })
nation-peace = заключён мир ({ $items })
nation-alliance = заключён союз ({ $items })
nation-trade = открыта торговля ({ $items })
nation-revolts = удался мятеж ({ $items })
nation-razed = разорено захваченное ({ $items })
nation-shortfall = не хватило { $resource ->
    [food] еды
   *[wealth] богатства
}, потери — { $units }
nation-status = новый статус — { $items }
nation-wonder-built = возведено чудо ({ $items })
nation-wonder-abandoned = сорвана стройка ({ $items })
nation-wonder-advanced = идёт стройка ({ $items })
nation-era = новая эпоха — { $items }
nation-bombs = +{ $count } { $count ->
    [one] бомба
    [few] бомбы
   *[many] бомб
}
nation-founded = { $count ->
    [1] основан город { $items }
    [2] основаны { $items }
    [one] основан { $count } город
    [few] основано { $count } города
   *[many] основано { $count } городов
}
nation-learned = { $count ->
    [1] открытие — { $items }
    [2] изучены { $items }
    [one] изучена { $count } технология
    [few] изучено { $count } технологии
   *[many] изучено { $count } технологий
}
nation-government = новый строй — { $items }
nation-treasures = { $count ->
    [1] найдено сокровище
    [one] найдено { $count } сокровище
    [few] найдено { $count } сокровища
   *[many] найдено { $count } сокровищ
}
nation-raised = пополнение — { $units }
nation-ambushed = потери от варваров — { $units }
nation-barbarians = разбиты варвары
nation-assimilated = { $count ->
    [one] освоена { $count } клетка
    [few] освоено { $count } клетки
   *[many] освоено { $count } клеток
}
nation-explored = { $count ->
    [one] разведана { $count } клетка
    [few] разведано { $count } клетки
   *[many] разведано { $count } клеток
}
nation-fewer = убыль — { $units }

## The end

countdown = ⏳ { $count ->
    [1] **Это последний ход.**
    [one] **Остался { $count } ход,** считая этот.
    [few] **Осталось { $count } хода,** считая этот.
   *[many] **Осталось { $count } ходов,** считая этот.
}
result-stocks = В итоговый счёт вошли богатство и культура, которые до сих пор были тайной.
result-goal = Держава **{ $name }** достигла цели «{ $goal }», а это важнее очков.
score-of = { $source ->
    [land] земли
    [cities] города
    [units] отряды
    [bombs] бомбы
    [victories] победы
    [technologies] технологии
    [polises] договоры с полисами
    [wealth] богатство
    [culture] культура
    [wonders] чудеса
    [statuses] статусы
    [bonus] от мастера
   *[other] { $source }
}
