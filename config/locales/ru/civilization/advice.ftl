advice-force = { $count } { $kind ->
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
} силой { $strength }
relation-war = война
relation-peace = мир
relation-treaty = { $treaty ->
    [peace] мир
    [alliance] союз{ $terms ->
        [give] {" "}(проход только у них)
        [take] {" "}(проход только у вас)
       *[plain] {""}
    }
   *[trade] торговля{ $terms ->
        [give] {" "}(доход только у них)
        [take] {" "}(доход только у вас)
       *[plain] {""}
    }
}

## Briefing

briefing-out = Ваша держава выбыла из игры.
briefing-standing = **{ $name }**: место { $place } из { $nations }, очков: { $score }. Клеток: { $cells }, городов: { $cities }, отрядов: { $units }.
briefing-stocks = У вас { $stocks }.
briefing-income = Доход в следующем ходу, если приказы удадутся:
briefing-item = • { $item }
briefing-ties = Отношения: { $ties }.
briefing-tie = { $name } — { $relations }
briefing-government = Строй: { $government }.
briefing-status = Статус **{ $status }** по ход { $until } включительно{ $stops ->
    [yes] : культура не прибывает.
   *[no] .
}
briefing-occupied = 🚩 Враг занял ваши земли: { $cells }.
briefing-threat = { $war ->
    [yes] ⚔️ **{ $name }**
   *[no] 👀 { $name } (мир)
}: { $force } в { $cell }, рядом { $what ->
    [open] ваш город { $aim } **без защиты**
    [city] ваш город { $aim }
   *[cell] с вами в { $aim }
}.
briefing-more-threats = …и ещё { $count }. Смотрите карту.

## Warnings

loss-no-start = ⚠️ Технология не выбрана, и вам достанется { $tech }.
warning-no-start = { loss-no-start } Можно так: { $order }.
loss-hunger = ⚠️ Не хватит { $short }, и { $unit } погибнет от голода.
warning-hunger = { loss-hunger } Можно так: { $order }.
loss-debt = ⚠️ На содержание не хватит { $short }: пропадёт бомба или самый новый отряд.
warning-debt = { loss-debt } Можно так: { $order }.
loss-land-left = ⚠️ С уходом армии вы потеряете { $cells }.
warning-land-left = { loss-land-left } Можно так: { $order }.
loss-barred = ⚠️ { $unit } не войдёт в { $cell }: там { $name }.
warning-barred = { loss-barred } { $detour ->
    [yes] В обход: { $order }.
   *[no] Пройти силой: { $order }.
}
warning-treasure = 💡 За невостребованное сокровище дадут { $gain }. А можно взять технологию: { $order }.
warning-science = 💡 Без дела лежит { $science }. Можно так: { $order }.
warning-idle = 💡 { $count ->
    [1] Армия { $numbers } стоит
   *[other] Армии { $numbers } стоят
} без дела. Можно так: { $order }.
warning-no-army = 💡 Чтобы занимать земли, нужна армия: { $order }.
warning-can-found = 💡 Вам хватает на город: { $order }.
warning-can-assimilate = 💡 Закрепите землю и освободите армию: { $order }.

## News

news-treasure = 💰 Найдены сокровища: { $cells }
news-taken = 🚩 Вы захватили: { $cells }
news-overrun = 🔥 У вас захватили: { $cells }
news-battle = ⚔️ { $won ->
    [0] Поражение
   *[other] Победа
}: { $cell }, противник — { $names }. Уничтожено: { $destroyed }, потеряно: { $lost }.
news-battles = ⚔️ Выиграно боёв: { $won } из { $count }, противник — { $names }. Уничтожено: { $destroyed }, потеряно: { $lost }.
news-and-more = { $line } (и ещё { $count })
news-more = …и ещё { $count } — обо всём расскажет `/game history`.

## Odds

odds-players-only = Шансы можно узнать только за державу в игре.
odds-target = «{ $text }» — не цель. Назовите клетку, например { $cell }, или отряды и клетку: { $units }.
odds-no-units = Ни один ваш отряд не может дойти до { $cell }.
odds-none-planned = Атак в списке нет. Чтобы прикинуть шансы, назовите клетку или отряды и клетку: `1,2 C4`.
odds-possible = Можно атаковать в этот ход, всеми отрядами, что успеют дойти:
odds-if-war = Если объявить войну ({ $name }):
odds-no-defender = В { $cell } вам не с кем сражаться.
odds-no-fleets = **{ $cell }**: флота нет ни у кого, поэтому ваши отряды просто остановятся.
odds-battle = ⚔️ **{ $cell }: шанс победы { $chance }**
odds-sides = Вы (№ { $numbers }): { $attack }. { $names }: { $defence }.
odds-afloat = { $count } { $count ->
    [one] армия
    [few] армии
   *[many] армий
} на транспортах (при поражении — на дно)
odds-losses = В среднем вы теряете { $own } и уничтожаете { $theirs }.
odds-losses-unknown = Отряды слишком разные, чтобы подсчитать средние потери.
odds-first-wave = Отряды, которые придут на следующих шагах, не учтены: уцелевший союзник врага может остановить их без боя.
odds-more = А также: { $cells }. Назовите клетку, чтобы увидеть шансы.
odds-assumes = Учтены бонусы городов и ваш список. Предполагается, что все ваши отряды дойдут, а противник не отдаст приказов.
odds-wild = 🎲 **{ $cells }**{ $unseen ->
    [yes] {" "}(не разведано; если там ничья суша)
   *[no] {""}
}: варвары { $hostile }, сокровища { $treasure }. Риск потерять всю группу: **{ $risk }**.
