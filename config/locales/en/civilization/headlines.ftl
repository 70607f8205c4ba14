# Each headline has three wordings, which take turns.

headline-war = ⚔️ { $wording ->
    [0] { $name } declares war on { $other }
    [1] War: { $name } moves against { $other }
   *[2] { $name } goes to war with { $other }
}
headline-polis-war = ⚔️ { $name } declares war on { $other }
headline-coalition = ⚔️ { $wording ->
    [0] { $names } declare war on { $name }
    [1] { $name } faces war with { $names }
   *[2] War on { $name }: { $names } strike together
}
headline-betrayal = 🗡️ { $wording ->
    [0] Betrayal: { $name } turns on its ally { $other }
    [1] { $name } betrays { $other }, and it is war
   *[2] From allies to enemies: { $name } betrays { $other }
}
headline-deserted = 💔 { $count ->
    [1] { $wording ->
        [0] { $names } deserts its ally { $name }
        [1] { $name } is abandoned by { $names }
       *[2] { $names } leaves { $name } in the lurch
    }
   *[other] { $name } is deserted by its allies { $names }
}
headline-peace = 🕊️ { $count ->
    [1] { $wording ->
        [0] { $name } and { $names } make peace
        [1] Peace between { $name } and { $names }
       *[2] { $name } and { $names } lay down their arms
    }
   *[other] { $name } makes peace with { $names }
}
headline-alliance = 🤝 { $count ->
    [1] { $wording ->
        [0] { $name } and { $names } form an alliance
        [1] { $name } finds an ally in { $names }
       *[2] { $name } and { $names } join forces
    }
   *[other] { $name } allies with { $names }
}
headline-capital-lost = 👑 { $wording ->
    [0] { $name } takes the capital of { $other }
    [1] { $other } loses its capital to { $name }
   *[2] The capital of { $other } falls to { $name }
}
headline-capital-freed = 👑 { $wording ->
    [0] { $name } wins its capital back from { $other }
    [1] { $name } holds its capital again
   *[2] { $other } gives up the capital of { $name }
}
headline-city-taken = 🚩 { $wording ->
    [0] { $city } falls to { $name }
    [1] { $name } takes { $city } from { $other }
   *[2] { $other } loses { $city } to { $name }
}
headline-cities-taken = 🚩 { $wording ->
    [0] { $lost } cities of { $other } fall to { $names }
    [1] { $names } { $count ->
        [1] takes
       *[other] take
    } { $lost } cities from { $other }
   *[2] { $other } loses { $lost } cities to { $names }
}
headline-polis-taken = 🚩 { $wording ->
    [0] { $name } seizes the polis of { $city }
    [1] The polis of { $city } falls to { $name }
   *[2] { $city } loses its freedom to { $name }
}
headline-revolt = 🔥 { $wording ->
    [0] { $city } rises against { $other } and joins { $name }
    [1] Revolt in { $city }: { $other } loses it to { $name }
   *[2] { $city } deserts { $other } for { $name }
}
headline-eliminated = 🏳️ { $wording ->
    [0] { $name } is wiped from the map
    [1] The end of { $name }
   *[2] { $name } is no more
}
headline-upset = 🎲 { $wording ->
    [0] Against the odds: { $name } beats { $other } at { $place }
    [1] With odds of just { $percent }%, { $name } wins at { $place }
   *[2] An upset at { $place }: { $other } loses to { $name }
}
headline-great-battle = ⚔️ { $wording ->
    [0] { $count } units fall at { $place }
    [1] { $name } and { $other } clash at { $place }: { $count } units fall
   *[2] Slaughter at { $place }: { $count } units lost
}
headline-bombs = ☢️ { $wording ->
    [0] { $name } drops the bomb on { $places }
    [1] { $name } lays waste to { $places }
   *[2] Atomic fire: { $name } strikes { $places }
}
headline-first-bomb = ☢️ { $wording ->
    [0] { $name } has the bomb
    [1] { $name } builds an atomic bomb
   *[2] { $name } becomes a nuclear power
}
headline-razed = 🔥 { $wording ->
    [0] { $name } razes { $cities }
    [1] { $name } burns { $cities } to the ground
   *[2] { $name } leaves { $cities } in ruins
}
headline-new-era = 🏛️ { $wording ->
    [0] The { $era } era begins, led by { $names }
    [1] First into the { $era } era: { $names }
   *[2] The { $era } era dawns in { $names }
}
headline-era = 🏛️ { $names } { $count ->
    [1] enters
   *[other] enter
} the { $era } era
headline-government = 🏛️ { $name } adopts { $government }
headline-treasure = 💰 { $count ->
    [1] { $name } finds treasure
   *[other] { $wording ->
        [0] { $name } finds { $count } treasures
        [1] Lucky scouts: { $count } treasures for { $name }
       *[2] { $name } strikes it rich, with { $count } treasures
    }
}
headline-founded = 🏘️ { $wording ->
    [0] { $name } founds { $cities }
    [1] Settlers from { $name } build { $cities }
   *[2] { $name } grows, with { $cities }
}
headline-wonder = 🏛️ { $wording ->
    [0] { $name } completes { $wonder } in { $city }
    [1] A wonder rises in { $city }: { $wonder }, built by { $name }
   *[2] A new wonder for { $name }: { $wonder }
}
headline-wonder-taken = 🏛️ { $name } takes { $wonder } from { $other }
headline-wonder-destroyed = 🏚️ { $wonder } of { $other } lies in ruins
headline-world-event = 🌍 { $event } { $alone ->
    [yes] comes to { $name }
   *[no] sweeps the world
}
headline-goal-near = ⏳ { $wording ->
    [0] { $name } is close to winning by { $goal }
    [1] Victory in sight for { $name }: { $goal }
   *[2] Who will stop { $name }? The goal of { $goal } is met
}
headline-goal-lost = ⏳ { $name } is stopped short of { $goal }
headline-goal-reached = 👑 { $name } reaches the goal of { $goal }
