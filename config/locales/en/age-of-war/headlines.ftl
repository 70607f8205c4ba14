headline-clan = 🎌 { $wording ->
    [0] The { $clan } clan swears loyalty to { $name }
    [1] All of { $clan } now follows { $name }
   *[2] { $name } becomes lord of the { $clan } clan
}
headline-upset = 🎲 { $wording ->
    [0] Against the odds, { $castle } falls to { $name }
    [1] With odds of just { $chance }, { $name } takes { $castle }
   *[2] A daring siege wins { $castle } for { $name }
}
headline-castle = 🏯 { $wording ->
    [0] { $name } takes { $castle }
    [1] { $castle } falls to { $name }
   *[2] { $castle } opens its gates to { $name }
}
headline-stolen = 🏯 { $wording ->
    [0] { $name } wrests { $castle } from { $other }
    [1] { $other } loses { $castle } to { $name }
   *[2] { $name } drives { $other } out of { $castle }
}
tie-broken = { $name } and { $other } are tied on { $score }{ $what ->
    [castles] , so the most castles decide
   *[clans] {" "}and on castles, so the most clans decide
}: { $own } to { $theirs }.
tie-stands = The leaders are tied on points, castles and clans, so the tie stands.
