## What a warning proposes, where no single order does it

mend-fewer = создать на { $count } { $count ->
    [one] армию
    [few] армии
   *[many] армий
} меньше
mend-disband = распустить наименее нужных ({ $count })
mend-assimilate = ассимилировать покидаемые клетки
mend-assimilate-several = ассимилировать клетки ({ $count })
mend-keep-land = { $unpaid ->
    [no] ассимилировать их
   *[yes] { $paid ->
        [yes] часть ассимилировать, часть охранять
       *[no] оставить по армии в каждой
    }
}
mend-call-off = отменить поход в { $goal }
mend-spread = отправить их на ничьи земли

## Why an order will not do what it seems to

note-march-barred = ⚠️ остановится перед { $cell }: там { $name }
warning-march-barred = ⚠️ Поход в { $goal } остановится перед { $cell }, а обхода нет: там { $name }.
trade-idle = { $why ->
    [cities] дохода не видно: вам не известен ни один город партнёра
   *[route] дохода нет, пока все пути между вашими городами перекрыты варварами или врагами
}
trade-earned-nothing = 🐪 Торговля ничего не принесла. Нужен город партнёра и путь к нему, на котором нет ни варваров, ни врагов любой из сторон.
