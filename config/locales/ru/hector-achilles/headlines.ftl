battle-scoring = { $name }: счёт **{ $score }**, цвета — { $colours }. Карты в зачёте: { $cards }.
countdown-army = ⏳ У игрока **{ $name }** осталась одна передовая армия: если она дрогнет, война окончена.

headline-hero = 💀 { $wording ->
    [0] Пал { $hero }, и в стане игрока { $name } траур
    [1] Игрок { $name } теряет героя: погиб { $hero }
   *[2] { $hero } гибнет, сражаясь за игрока { $name }
}
headline-army = 🏳️ { $wording ->
    [0] Армия { $army } игрока { $name } разбита
    [1] Брешь в строю игрока { $name }: армии { $army } больше нет
   *[2] Армия { $army } игрока { $name } рассеяна
}
headline-upset = 🎲 { $wording ->
    [0] Судьба за игрока { $name }: сил меньше, а счёт { $high }–{ $low }
    [1] Строй сильнее у игрока { $other }, но победа — у игрока { $name }
   *[2] Цвета решают битву в пользу игрока { $name }
}
headline-rout = ⚔️ { $wording ->
    [0] Игрок { $name } громит противника: { $high }–{ $low }
    [1] Сокрушительная победа игрока { $name }: { $high }–{ $low }
   *[2] Войско игрока { $other } сметено с поля
}
headline-victory = ⚔️ Игрок { $name } побеждает игрока { $other }: { $high }–{ $low }
headline-retreat = 🏳️ Игрок { $other } отступает перед игроком { $name }
