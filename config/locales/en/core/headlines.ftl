headline-ahead = 📈 { $wording ->
    [0] { $name } takes the lead
    [1] { $name } pulls ahead
   *[2] { $name } leads alone
}
headline-leader = 📈 { $wording ->
    [0] { $name } takes the lead from { $other }
    [1] { $name } overtakes { $other }, { $score } to { $theirs }
   *[2] A new leader: { $name } passes { $other }
}
