# У каждого заголовка три варианта, они чередуются.
# Имя может быть любого рода и числа, поэтому с ним ничего не согласуется, и оно не склоняется.

headline-war = ⚔️ { $wording ->
    [0] Держава «{ $name }» объявляет войну державе «{ $other }»
    [1] Война! Зачинщик — { $name }, противник — { $other }
   *[2] Держава «{ $name }» идёт войной на державу «{ $other }»
}
headline-polis-war = ⚔️ Держава «{ $name }» объявляет войну, цель — { $other }
headline-coalition = ⚔️ { $wording ->
    [0] { $names } объявляют войну державе «{ $name }»
    [1] { $names } вместе выступают против державы «{ $name }»
   *[2] У державы «{ $name }» новые враги: { $names }
}
headline-betrayal = 🗡️ { $wording ->
    [0] Измена! Держава «{ $name }» нападает на союзника — державу «{ $other }»
    [1] Удар в спину: предатель — { $name }, жертва — { $other }
   *[2] Держава «{ $name }» предаёт державу «{ $other }»: это война
}
headline-deserted = 💔 { $count ->
    [1] { $wording ->
        [0] Держава «{ $names }» бросает союзника — державу «{ $name }»
        [1] Держава «{ $name }» остаётся без помощи державы «{ $names }»
       *[2] Держава «{ $names }» отворачивается от державы «{ $name }»
    }
   *[other] { $names } бросают союзника — державу «{ $name }»
}
headline-peace = 🕊️ { $count ->
    [1] { $wording ->
        [0] { $name } и { $names } заключают мир
        [1] Война окончена: { $name } и { $names } мирятся
       *[2] { $name } и { $names } складывают оружие
    }
   *[other] { $names } заключают мир с державой «{ $name }»
}
headline-alliance = 🤝 { $count ->
    [1] { $wording ->
        [0] { $name } и { $names } заключают военный союз
        [1] { $name } и { $names } — теперь союзники
       *[2] { $name } и { $names } объединяют силы
    }
   *[other] У державы «{ $name }» новые союзники: { $names }
}
headline-capital-lost = 👑 { $wording ->
    [0] Пала столица державы «{ $other }», победитель — { $name }
    [1] Держава «{ $other }» теряет столицу, захватчик — { $name }
   *[2] Войска державы «{ $name }» входят в столицу державы «{ $other }»
}
headline-capital-freed = 👑 { $wording ->
    [0] Держава «{ $name }» отбивает свою столицу у державы «{ $other }»
    [1] Столица державы «{ $name }» снова свободна
   *[2] Держава «{ $name }» возвращает себе столицу
}
headline-city-taken = 🚩 { $wording ->
    [0] Пал город { $city }, победитель — { $name }
    [1] Держава «{ $name }» берёт город { $city }
   *[2] Держава «{ $other }» теряет город { $city }
}
headline-cities-taken = 🚩 { $wording ->
    [1] { $count ->
        [1] Держава «{ $names }» отнимает
       *[other] { $names } отнимают
    } у державы «{ $other }»
   *[0] Под натиском { $count ->
        [1] державы «{ $names }»
       *[other] врагов ({ $names })
    } держава «{ $other }» теряет
} { $lost } { $lost ->
    [one] город
    [few] города
   *[many] городов
}
headline-polis-taken = 🚩 { $wording ->
    [0] Держава «{ $name }» захватывает полис { $city }
    [1] Пал полис { $city }, победитель — { $name }
   *[2] Полис { $city } теряет свободу, захватчик — { $name }
}
headline-revolt = 🔥 { $wording ->
    [0] Город { $city } восстаёт и переходит к державе «{ $name }»
    [1] Мятеж! Держава «{ $other }» теряет город { $city }
   *[2] Город { $city } присягает державе «{ $name }»
}
headline-eliminated = 🏳️ { $wording ->
    [0] Держава «{ $name }» стёрта с карты
    [1] Конец державы «{ $name }»
   *[2] Державы «{ $name }» больше нет
}
headline-upset = 🎲 { $wording ->
    [0] { $place }: держава «{ $name }» побеждает вопреки всему
    [1] { $place }: держава «{ $name }» побеждает при шансе { $percent }%
   *[2] { $place }: нежданный исход, победитель — { $name }, а не { $other }
}
headline-great-battle = ⚔️ { $wording ->
    [0] { $place }: великая битва,
    [1] { $place }: { $name } и { $other } сходятся в битве,
   *[2] { $place }: побоище,
} потери — { $count } { $count ->
    [one] отряд
    [few] отряда
   *[many] отрядов
}
headline-bombs = ☢️ { $wording ->
    [0] Держава «{ $name }» наносит атомный удар: { $places }
    [1] Бомбы державы «{ $name }» находят цель: { $places }
   *[2] { $places } — в атомном огне, виновник — { $name }
}
headline-first-bomb = ☢️ { $wording ->
    [0] У державы «{ $name }» есть бомба
    [1] Держава «{ $name }» создаёт атомную бомбу
   *[2] { $name } — теперь ядерная держава
}
headline-razed = 🔥 { $wording ->
    [0] Держава «{ $name }» разоряет захваченное: { $cities }
    [1] { $cities } — в огне, виновник — { $name }
   *[2] { $cities } — в руинах после войск державы «{ $name }»
}
headline-new-era = 🏛️ { $wording ->
    [0] Новая эпоха: { $era }. Впереди — { $names }
    [1] Начинается новая эпоха — { $era }. Во главе — { $names }
   *[2] На пороге новая эпоха — { $era }. Первенство: { $names }
}
headline-era = 🏛️ { $count ->
    [1] Держава «{ $names }» вступает
   *[other] { $names } вступают
} в новую эпоху: { $era }
headline-government = 🏛️ В державе «{ $name }» новый строй: { $government }
headline-treasure = 💰 { $wording ->
    [0] Держава «{ $name }» находит
    [1] Разведчики державы «{ $name }» находят
   *[2] Державе «{ $name }» везёт:
} { $count ->
    [1] сокровище
    [one] { $count } сокровище
    [few] { $count } сокровища
   *[many] { $count } сокровищ
}
headline-founded = 🏘️ { $wording ->
    [0] Держава «{ $name }» растёт: { $cities }
    [1] Поселенцы державы «{ $name }» обживаются: { $cities }
   *[2] Новое на карте державы «{ $name }»: { $cities }
}
headline-wonder = 🏛️ { $wording ->
    [0] Держава «{ $name }» возводит чудо света: { $wonder }
    [1] В городе { $city } — новое чудо света: { $wonder }
   *[2] Держава «{ $name }» дарит миру чудо: { $wonder }
}
headline-wonder-taken = 🏛️ Чудо «{ $wonder }» переходит от державы «{ $other }» к державе «{ $name }»
headline-wonder-destroyed = 🏚️ Чудо «{ $wonder }» державы «{ $other }» лежит в руинах
headline-world-event = 🌍 { $event } { $alone ->
    [yes] в державе «{ $name }»
   *[no] во всём мире
}
headline-goal-near = ⏳ { $wording ->
    [0] Держава «{ $name }» в шаге от победы: { $goal }
    [1] Победа державы «{ $name }» близка: { $goal }
   *[2] Кто остановит державу «{ $name }»? Её цель — { $goal }
}
headline-goal-lost = ⏳ Держава «{ $name }» остановлена на пути к цели «{ $goal }»
headline-goal-reached = 👑 Держава «{ $name }» достигает цели «{ $goal }»
