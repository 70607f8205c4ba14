headline-clan = 🎌 { $wording ->
    [0] Клан { $clan } присягает игроку { $name }
    [1] Весь клан { $clan } идёт за игроком { $name }
   *[2] Во главе клана { $clan } — { $name }
}
headline-upset = 🎲 { $wording ->
    [0] Вопреки всему замок { $castle } сдаётся игроку { $name }
    [1] Игрок { $name } берёт замок { $castle } при шансе { $chance }
   *[2] Дерзкая осада приносит игроку { $name } замок { $castle }
}
headline-castle = 🏯 { $wording ->
    [0] Игрок { $name } берёт замок { $castle }
    [1] Замок { $castle } сдаётся игроку { $name }
   *[2] Замок { $castle } открывает ворота игроку { $name }
}
headline-stolen = 🏯 { $wording ->
    [0] Игрок { $name } отбивает замок { $castle } у игрока { $other }
    [1] Замок { $castle } переходит от игрока { $other } к игроку { $name }
   *[2] Игрок { $other } теряет замок { $castle }, новый хозяин — { $name }
}
tie-broken = { $name } и { $other } равны по очкам ({ $score }){ $what ->
    [castles] , поэтому решает число замков
   *[clans] {" "}и по замкам, поэтому решает число кланов
}: { $own } против { $theirs }.
tie-stands = У лидеров поровну очков, замков и кланов, поэтому победа общая.
