listed = { $first } and { $last }
listed-more = { $first } and { $count } more
polis-named = the polis of { $city }
city-of = the city of { $city }
world-event-brief = 🌍 **{ $event }** came to { $names }.
coming-world-event-brief = 🔮 As this turn ends, **{ $event }** comes to { $names }.
count-of = { $count } { $count ->
    [one] { $kind }
   *[other] { $kind ->
        [army] armies
        [city] cities
       *[other] { $kind }s
    }
}

## Wars

war-battle = ⚔️ **{ $name }** { $city ->
    [yes] stormed { $place }
   *[no] attacked at { $place }
} and { $outcome ->
    [took] took it
    [won] won
   *[lost] was beaten
}: { $losses }.
war-battles = ⚔️ **{ $name }** and **{ $other }** fought { $count } battles, the fiercest at { $place }: { $losses }.
war-losses = { $which ->
    [own] { $name } lost { $own }, { $other } none
    [theirs] { $other } lost { $theirs }, { $name } none
   *[both] { $name } lost { $own } to { $other }'s { $count }
}
war-losses-brief = ⚔️ { $which ->
    [own] **{ $name }** lost { $own } fighting **{ $other }**.
    [theirs] **{ $other }** lost { $theirs } fighting **{ $name }**.
   *[both] **{ $name }** lost { $own } to **{ $other }**'s { $count }.
}
war-and-gains = { $fighting } { $gains }.
war-gain = { $name } took { $what }
war-unopposed = 🚩 **{ $name }** took { $what } from **{ $other }** without a fight.
war-polis-yields = 🚩 **{ $other }** opened its gates to **{ $name }**.
war-swapped = 🚩 **{ $name }** and **{ $other }** traded land: { $gains }.
war-pair = { $name }–{ $other }
wars-going-on = Still at war: { $wars }.

## Nations

nation-line = **{ $name }** { $deeds }.
nation-quiet = had a quiet turn
nation-marched = moved its forces
nation-fought = was busy with the war
nation-out = is out of the game
nation-bombed = bombed { $items }
nation-war = declared war on { $items }
nation-alliance-ended = ended its alliance with { $items }
nation-trade-ended = stopped trading with { $items }
nation-peace = made peace with { $items }
nation-alliance = allied with { $items }
nation-trade = opened trade with { $items }
nation-revolts = won { $items } by revolt
nation-razed = razed { $items }
nation-shortfall = lost { $units } for want of { $resource }
nation-status = was marked as { $items }
nation-wonder-built = completed { $items }
nation-wonder-abandoned = had to give up { $items }
nation-wonder-advanced = worked on { $items }
nation-era = entered the { $items } era
nation-bombs = built { $count ->
    [one] a bomb
   *[other] { $count } bombs
}
nation-founded = founded { $count ->
    [1] { $items }
    [2] { $items }
   *[other] { $count } cities
}
nation-learned = learned { $count ->
    [1] { $items }
    [2] { $items }
   *[other] { $count } technologies
}
nation-government = adopted { $items }
nation-treasures = found { $count ->
    [one] treasure
   *[other] { $count } treasures
}
nation-raised = raised { $units }
nation-ambushed = lost { $units } to barbarians
nation-barbarians = beat barbarians
nation-assimilated = assimilated { $count ->
    [one] a cell
   *[other] { $count } cells
}
nation-explored = explored { $count ->
    [one] a cell
   *[other] { $count } cells
}
nation-fewer = is down { $units }

## The end

countdown = ⏳ { $count ->
    [1] **This is the last turn.**
   *[other] **{ $count } turns are left,** this one included.
}
result-stocks = Wealth and culture, secret until now, count in the final scores.
result-goal = **{ $name }** won by { $goal }, which comes before any score.
score-of = { $source ->
    [polises] polis treaties
    [bonus] from the GM
   *[other] { $source }
}
