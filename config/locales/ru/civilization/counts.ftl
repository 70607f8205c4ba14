unit-count = { $count } { $kind ->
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
}
numbered = № { $numbers }
purchase-several = Набор ({ $units })
option-build-army-count = Сколько, если больше одной
option-build-fleet-count = Сколько, если больше одного
help-build-several = То же, но до { $limit } сразу и до { $most } за ход. Если на всех не хватает, не создаётся ни один отряд.
too-many-raised = За ход можно создать не больше { $limit } отрядов.
range-expected = «{ $text }» — не диапазон отрядов. Меньший номер пишется первым, например `10-13`.
all-needs-cell = После «все» нужна клетка, где стоят отряды, например `идти все I4 в I5`.
numbers-not-all = Здесь отряды нужно назвать по номерам, например `1,2` или `10-13`.
no-units-there = В { $cell } нет ваших отрядов.
room-for-fewer = Вы можете содержать отрядов: { $most }. Осталось мест: { $room }.
note-units-at = отрядов в { $cell }: { $count }
units-at = { $units } в { $cell }
units-in-city = { $units } ({ $city })
units-out-of = { $units }, всего там { $there }
some-of = { $items } и ещё { $more }
group = { $kind ->
    [raise] ⚔️ Набор: { $items }
    [research] 🔬 Изучить: { $items }
    [assimilate] 🚩 Ассимилировать: { $items }
    [found] 🏛️ Основать { $count ->
        [1] город
       *[other] города
    }: { $items }
    [wonder] 🏗️ Стройка: { $items }
    [convert] 🔁 Обмен: { $items }
    [move] 👣 Идут: { $items }
    [march] 🥾 Поход: { $items }
   *[other] • { $items }
}
group-route = { $count ->
    [1] { $cell } → { $to }
   *[other] { $units } { $cell } → { $to }
}
