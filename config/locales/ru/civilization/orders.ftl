## Names and amounts

amount = { $amount } { $resource ->
    [wealth] богатства
    [science] науки
    [culture] культуры
    [production] производства
   *[food] еды
}
amount-nothing = 0
amount-treasures = { $count ->
    [one] { $count } сокровище
    [few] { $count } сокровища
   *[many] { $count } сокровищ
}
party-barbarians = варвары
party-polis = полис { $cell }
unit-name = { $kind ->
    [fleet] флот
   *[army] армия
} { $number }
unit-at = { $kind ->
    [fleet] флот
   *[army] армия
} { $number } в { $cell }
cell-unseen = не разведано
cell-city = город
cell-polis = { $kind ->
    [military] военный
    [trade] торговый
   *[farming] фермерский
} полис
cell-units = { $count ->
    [one] { $count } отряд
    [few] { $count } отряда
   *[many] { $count } отрядов
}

## Effects

no-effect = без эффекта
named-effect = { $name } ({ $effect })
tech-effect = { $effect ->
    [land_food] +{ $amount } еды с клетки суши
    [land_wealth] +{ $amount } богатства с клетки суши
    [sea_food] +{ $amount } еды с моря у ваших земель
    [city_wealth] +{ $amount } богатства с города
    [city_production] +{ $amount } производства с города
    [city_science] +{ $amount } науки с города
    [city_culture] +{ $amount } культуры с города
    [city_defence] +{ $amount } к обороне городов
    [city_attack] +{ $amount } при штурме городов
    [army_strength] сила армий { $amount }
    [army_range] дальность армий { $amount }
    [fleet_strength] сила флотов { $amount }
    [fleet_range] дальность по морю { $amount }
   *[points] +{ $amount } к победным очкам
}
tech-government = строй: { $government }
tech-unlocks = { $order ->
    [raze] можно грабить города
    [scorch] можно выжигать земли
    [bomb] можно создавать бомбы
   *[clean] можно очищать заражённые клетки
}
government-effect = { $effect ->
    [inspire_city] воодушевление городов стоит { $percent }%
    [inspire_unit] воодушевление отрядов стоит { $percent }%
    [intrigue] ваши беспорядки и восстания стоят { $percent }%
   *[intrigue_against] беспорядки и восстания на ваших землях стоят { $percent }%
}
status-lasting = { $status } ({ $loses ->
    [yes] вся культура теряется,{" "}
   *[no] {""}
}{ $stops ->
    [yes] нет прироста культуры,{" "}
   *[no] {""}
}{ $turns ->
    [one] ещё { $turns } ход
    [few] ещё { $turns } хода
   *[many] ещё { $turns } ходов
})

## Notes on a list

note-priced = { $price }: { $effect }
note-gain = +{ $gain }
note-exchange = { $price } → { $gain }
note-status = ваш статус: { $status }
note-strength = { $price }: { $unit }, сила { $change }
note-route = { $path }{ $left ->
    [0] {""}
   *[other] , до цели ещё { $left }
}
note-needs-both = нужен такой же приказ другой стороны
note-polis-answer = { $accepts ->
    [yes] полис согласен
   *[no] при нынешнем положении полис откажет
}
note-ends-treaties = договоры прекратятся; нападение в этот ход — предательство
forecast-stocks = У вас { $stocks }.
forecast-left = После этих приказов: { $stocks }.
forecast-leftovers = Остаток производства и сокровища дадут { $gain }.
treaty-offer = { $treaty ->
    [peace] мир
    [alliance] { $terms ->
        [give] военный союз, где право прохода получает только держава { $other }
        [take] военный союз, где право прохода получает только держава { $name }
       *[plain] военный союз с правом прохода для обеих сторон
    }
   *[trade] { $terms ->
        [give] торговый союз, где доход получает только держава { $other }
        [take] торговый союз, где доход получает только держава { $name }
       *[plain] торговый союз с доходом для обеих сторон
    }
}

## Paying

cannot-pay = { $what } стоит { $cost }, а у вас будет { $have }. { $fix }
purchase = { $what ->
    [army] Армия
    [fleet] Флот
    [city] Город
    [bomb] Бомба
    [levy] Призыв
    [research] Эта технология
    [assimilate] Ассимиляция
    [inspire] Воодушевление
    [unrest] Подготовка беспорядков
    [revolt] Восстание
    [clean] Очистка
    [convert] Этот обмен
    [gift] Этот дар
   *[order] Этот приказ
}
remedy-order = { $order } даст ещё { $amount }.
remedy-income = { $resource ->
    [food] Еду дают земли, которые вы держите в начале хода.
    [production] Леса, горы и города дадут ещё в следующем ходу.
   *[other] Города дадут ещё в следующем ходу.
}

## Refusals

civ-game-over = Игра окончена.
civ-you-are-out = Ваша держава выбыла из игры.
first-turn-only-start = На первом ходу можно только выбрать бесплатную технологию, например { $example }.
start-too-late = Бесплатную технологию выбирают на первом ходу. Используйте { $order }.
start-once = Бесплатная технология одна. Чтобы выбрать другую, уберите прежний приказ `старт`.
tech-known = Технология { $tech } вам уже известна.
tech-wrong-era = Технология { $tech } слишком поздняя. Нужная эпоха: { $era }.
era-closed = Технология { $tech } пока закрыта. Нужно технологий эпохи { $era }: { $need }, а у вас будет { $have }.
needs-tech = Нужна технология { $tech }. Поставьте выше { $order }.
not-in-these-rules = В правилах этой игры нет технологии, которая это позволяет.
no-treasure = У вас нет сокровищ. Армии находят их в диких землях, а забрать можно в следующем ходу.
government-same = Ваш строй уже { $government }.
government-once = Строй можно менять только раз в ход.
convert-no-rate = Такого обмена нет. Курсы: { $rates }.
convert-not-multiple = Число должно быть кратно { $rate }, например { $order }.
cell-expected = «{ $text }» — не клетка. Назовите столбец и ряд, например `C4`.
cell-off-map = Клетка { $cell } за краем карты: карта идёт от A1 до { $last }.
cell-out-of-sight = Клетка { $cell } вне обзора. Сначала подведите к ней отряд.
cell-not-owned = Клетка { $cell } не ваша. Займите её армией и ассимилируйте в следующем ходу.
cell-only-occupied = Клетка { $cell } только занята вами. Поставьте выше { $order }.
cell-lost = Клетку { $cell } занимает держава { $name }. Сначала верните её.
cell-yours-already = Клетка { $cell } уже ваша.
cell-not-occupied = Клетка { $cell } не занята вами. Ваша армия должна держать её в начале хода.
cell-has-army = В клетке { $cell } стоит армия, а клетка должна быть пуста.
no-polis-there = В клетке { $cell } нет полиса.
no-city-held = В клетке { $cell } нет вашего города. { $count ->
    [0] Оснуйте или захватите город.
   *[other] Ваши города: { $cities }.
}
no-such-unit = У вас нет отряда { $number }. { $count ->
    [0] Сначала создайте армию.
   *[other] Ваши отряды: { $units }.
}
unit-or-bomb-expected = Вместо «{ $text }» нужен номер отряда или `бомба`.
unit-out-of-sight = У державы { $name } не видно отряда { $number }.
party-is-you = Это ваша собственная держава. Назовите другую.
party-is-out = Держава { $name } выбыла из игры.
found-on-city = В клетке { $cell } уже есть город.
found-radioactive = Клетка { $cell } заражена. Поставьте выше { $order }.
fleet-no-harbour = Флот создают в море рядом со своим городом, а { $cell } не подходит.
fleet-harbour-taken = В клетке { $cell } чужие отряды. Выберите другую клетку моря.
levy-wrong-polis = Полис { $cell } не даёт армий. Их даёт военный полис.
levy-not-seigneur = Вы не сеньор полиса { $cell }. Прикажите { $order } сейчас и призывайте со следующего хода.
levy-once = Полис { $cell } даёт одну армию в ход.
no-bomb = У вас нет бомбы. Поставьте выше { $order }.
no-bomb-to-disband = У вас нет бомбы, которую можно разобрать.
raze-no-city = В клетке { $cell } нет занятого вами города. Свои города грабить нельзя.
scorch-no-army = Нужно удерживать клетку { $cell }, и в ней должна стоять ваша армия.
scorch-wrong-terrain = Эта местность не горит. Выжечь можно так: { $terrains }.
clean-not-radioactive = Клетка { $cell } не заражена.
clean-once = За ход можно очистить только одну клетку.
intrigue-partner = У вас договор с державой { $name }. Поставьте выше { $order }, но вы станете предателем.
unrest-no-city = В клетке { $cell } нет города другой державы.
revolt-no-owner = Клетка { $cell } не принадлежит другой державе.
revolt-too-far = Клетка { $cell } не граничит с вашими.
no-route = Нет пути в { $cells }: { $unit }. { $kind ->
    [fleet] Флоту нужно море на всём пути.
   *[army] Чтобы пересечь море, армии нужна технология кораблей.
}
lease-too-large = В этот ход можно передать ещё { $most }: только то, что дали ваши земли и города.
give-unknown-tech = Технология { $tech } вам неизвестна, передать её нельзя.
peace-has-no-terms = У мира нет условий. Уберите `дать` и `взять`.
not-at-war = Другая сторона ({ $name }) с вами не воюет: у вас уже мир.
at-war-already = Другая сторона ({ $name }) уже воюет с вами.
no-such-treaty = Другая сторона ({ $name }) не состоит с вами в { $treaty ->
    [alliance] военном
   *[trade] торговом
} союзе.
name-like-cell = В приказах «{ $name }» примут за клетку. Выберите другое название.

## Rulesets

rules-reserved-name = «{ $text }» не может быть названием технологии: в приказах его примут за ресурс или клетку.
rules-dates-order = Каждая дата должна быть позже предыдущей.
