## The first turn

menu-start-prompt = Выберите одну бесплатную технологию — это весь первый ход. Сомневаетесь? Берите со звездой ⭐: она даёт доход каждый ход.
menu-row-start = Выберите бесплатную технологию
menu-start = { $safe ->
    [yes] ⭐ { $tech }
   *[no] { $tech }
}
menu-started = На первый ход это всё. Если хотите, поставьте в очередь следующие технологии.

## The top page

menu-row-next = Что дальше?
menu-row-pages = Все приказы
menu-nothing-left = Срочных дел не осталось. Когда закончите, нажмите «Готов».
menu-move = 👣 Идти
menu-research = 🔬 Наука
menu-build = 🏛️ Строить
menu-diplomacy = 🤝 Дипломатия
menu-more = Ещё…
menu-converting = с обменом { $spent } · { $note }

menu-claim-wealth = 💰 Взять сокровище богатством
menu-claim = 💰 Взять сокровище технологией
menu-claim-note = любая на выбор, бесплатно
menu-assimilate = 🚩 Ассимилировать: { $cell }
menu-found = 🏛️ Основать город в { $cell }
menu-build-army = ⚔️ Создать армию: { $cell }
menu-build-fleet = ⛵ Создать флот в { $cell }
menu-levy = ⚔️ Призвать армию в { $cell }
menu-claim-all = 💰 Взять все сокровища ({ $count }) богатством
menu-assimilate-several = 🚩 Ассимилировать сразу { $count }: { $names }
menu-found-several = 🏛️ Основать города в { $names } ({ $count })
menu-learn-several = 🔬 Изучить сразу { $count }: { $names }
menu-raise = { $kind ->
    [fleet] ⛵ Создать флоты
   *[army] ⚔️ Создать армии
}: { $cell }…
menu-raise-count = ⚔️ Набор: { $units }, { $cell }
menu-wonders-several = 🏗️ Строить дальше (этапов: { $count }): { $names }
menu-raise-note = выберите, сколько: до { $most }
menu-row-count = Сколько?
menu-count-prompt = { $cell }: сколько { $kind ->
    [fleet] флотов
   *[army] армий
} создать?
menu-count = { $units }{ $limit ->
    [hungry] {" "}⚠️ всех не прокормить
    [fed] {" "}(сколько можно прокормить)
    [most] {" "}(сколько можно создать)
   *[other] {""}
}
menu-learn = 🔬 Изучить: { $tech }
menu-queue = { $open ->
    [yes] ⏳
   *[no] 🔒
} { $tech }

menu-row-research = Изучить сейчас
menu-row-queue = В очередь, пока не хватает науки
menu-row-assimilate = Закрепить занятую землю
menu-row-found = Основать город
menu-row-recruit = Создать войска

## Moving

menu-row-units = Один отряд
menu-row-stacks = Несколько отрядов
menu-unit = 👣 Идти: { $unit }
menu-unit-idle = { $idle ->
    [yes] приказа ещё нет
   *[no] держит неассимилированную клетку
}
menu-unit-bound = цель — { $cell }
menu-where = { $who }: куда идти?
menu-where-leaving = { $who }: куда идти? ⚠️ Уйдя, вы потеряете { $cell }, если не ассимилируете её ({ $price }).
menu-row-near = Дойти в этот ход
menu-row-far = Поход на несколько ходов
menu-row-invade = Объявить войну и напасть
menu-destination = { $arrow } { $cell }: { $there }
menu-turns = { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
} · { $note }
menu-battle = ⚔️ бой, шанс победы { $chance }
menu-wild = даёт { $gain } · риск { $risk }
menu-unseen = что там, неизвестно
menu-remembered = вне обзора, по старым сведениям
menu-undefended = земля врага без защиты
menu-open = { $wild ->
    [yes] по дороге возможны варвары
   *[no] опасности не видно
}
menu-invade = война: { $name }{ $traitor ->
    [yes] , это предательство
   *[no] {""}
} · { $note }
menu-stay = ✋ Остаться в { $cell }
menu-stay-note = отменяет движение или поход

menu-spread = 🧭 Свободные армии ({ $count }) — на ничьи земли
menu-fan-out = 🧭 По одной армии в каждую клетку ({ $count })
menu-some = ✂️ Только часть…
menu-some-note = выберите, сколько
menu-some-prompt = { $who }: сколько из них пойдёт?
menu-rally = 🎯 Все свободные армии ({ $count }) — к одной цели…
menu-rally-note = в один бой или в один город
menu-rally-at = { $cell }: { $units }
menu-attack = ⚔️ Атака: { $cell }, { $units }
menu-row-attack = Напасть в этот ход
menu-row-gather = Собраться или выступить в поход
menu-last-arrives = { $turns ->
    [1] все дойдут в этот ход
   *[other] ходов до прихода последней: { $turns }
} · { $there }

## Diplomacy

menu-row-parties = С кем?
menu-nation = { $name }
menu-polis = { $kind } в { $cell }
menu-row-treaties = Предложить договор
menu-row-gifts = Подарить
menu-row-breaks = Разорвать отношения
menu-cancel = Расторгнуть { $treaty ->
    [alliance] союз
   *[trade] торговлю
}
menu-war = ⚔️ Объявить войну

## More

menu-standing = ⏳ Постоянные приказы
menu-standing-prompt = Они действуют сами, даже когда вас нет. Для похода отправьте отряд в дальнюю клетку. Другие условия задаются через `/civ standing`.
menu-row-automatic = Расширяться самим
menu-auto-assimilate = 🚩 Ассимилировать, когда есть чем платить
menu-row-conditions = Если…, то…
menu-convert = 🔁 Обмен
menu-government = 👑 Строй
menu-inspire = 🎭 Воодушевить
menu-row-drastic = Крайние меры
menu-intrigue = 🔥 Беспорядки и восстания
menu-land = ☢️ Грабить, жечь, бомбить, очищать
menu-disband = Распустить
