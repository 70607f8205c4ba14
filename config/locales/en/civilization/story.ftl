turn-dates = Turn { $turn } · { $start } – { $end }
year = { $era ->
    [bc] { $year } BC
   *[ad] AD { $year }
}

## Each nation's doings

story-initiative = 🎲 Initiative: { $names }.
story-and = { $first }; { $second }
story-deeds = **{ $name }** { $deeds }.
deed-learned = learns { $items }
deed-government = adopts { $items }
deed-capital = founds its capital at { $items }
deed-founded = founds { $items }
deed-raised = raises { $items }
deed-disbanded = disbands { $items }
# Onlookers cannot tell an order from a want of upkeep.
deed-units-gone = no longer has { $items }
deed-bombs-gone = has { $count ->
    [one] one bomb
   *[other] { $count } bombs
} fewer
story-unit = { $kind } { $numbers } at { $cell }
story-stack = { $kind ->
    [fleet] fleets
   *[army] armies
} { $numbers } at { $cell }
deed-bombs-built = builds { $count ->
    [one] a bomb
   *[other] { $count } bombs
}
deed-bombs-scrapped = scraps { $count ->
    [one] a bomb
   *[other] { $count } bombs
}
deed-assimilated = assimilates { $items }
deed-razed = razes { $items }
deed-scorched = scorches { $items }
deed-cleaned = cleans { $items }
deed-marched = moves { $items }

## Diplomacy, intrigue and bombs

story-war = ⚔️ { $bomb ->
    [yes] The bomb puts **{ $name }** at war with **{ $other }**.
   *[no] **{ $name }** declares war on **{ $other }**.
}
story-cancelled = 📜 **{ $name }** ends its { $what } with **{ $other }**.
story-treaty = 🤝 **{ $name }** and **{ $other }** { $what ->
    [peace] make peace
    [alliance] form an alliance
   *[trade] open trade
}.
story-one-way-treaty = 🤝 **{ $name }** and **{ $other }** { $what ->
    [alliance] form an alliance, in which only { $name } has access
   *[trade] open trade, from which only { $name } earns
}.
story-no-treaty = 📜 { $name }'s offer of { $what } to { $other } comes to nothing.
story-unrest-city = 🔥 { $cell }: { $name } stirs unrest against { $other }, and the city yields less { $what }.
story-unrest-unit = 🔥 { $cell }: { $name } stirs unrest in { $other }'s unit { $number }.
story-revolt = 🔥 { $cell } revolts against { $other }, and joins **{ $name }**.
story-revolt-failed = 🔥 { $cells }: { $name }'s { $count ->
    [1] revolt against { $other } fails
   *[other] revolts against { $other } fail
}.
story-bomb = ☢️ **{ $name }** drops a bomb on { $cell }.
story-devastated = ☢️ { $cell } is radioactive.{ $count ->
    [0] {""}
   *[other] {" "}Destroyed: { $lost }.
}
story-city = the city { $city }
story-units = { $count ->
    [one] { $count } { $kind }
   *[other] { $count } { $kind ->
        [army] armies
       *[fleet] fleets
    }
} of { $name }

## Movement and battle

story-scouting = 🧭 **{ $name }** explores { $rolls }.
story-explored = { $cell }: 2d6 = { $faces }, { $finding ->
    [treasure] **treasure**
   *[peaceful] peaceful
}
story-ambush = ⚔️ { $cell }: 2d6 = { $faces }, hostile barbarians; { $duels }.
story-battle = ⚔️ { $cell }: **{ $name }** attacks { $others }{ $outcome ->
    [occupies] , wins and occupies the cell
    [wins] {" "}and wins
   *[loses] {" "}and is beaten
}; { $duels }.
story-battle-more = ⚔️ { $cell }, further: { $duels }.
story-lineup = shuffled into line: { $side }
story-fighter = { $name }'s { $unit }
story-duels = duels at { $percent }%: { $tally }
story-duel-won = { $fighter } wins, at { $percent }%
story-duel-lost = { $fighter } falls, at { $percent }%
story-drowned = lost at sea: { $lost }
story-occupied = 🚩 **{ $name }** occupies { $place }, which { $other } owns.
story-passed-through = 👣 **{ $name }** passes through { $place }, which { $other } owns.
story-not-kept = 👣 **{ $name }** enters { $place }, which { $other } owns, but does not keep it.
story-polis-occupied = 🚩 **{ $name }** occupies the polis of { $place }.
story-blocked = ⛔ { $cell }: { $name }'s { $count ->
    [one] unit { $numbers } is
   *[other] units { $numbers } are
} stopped by { $why ->
    [border] a closed border
    [units] foreign units
    [terrain] the terrain
   *[no-fleets] enemies, with no fleet on either side
}.

## The end of a turn

story-gift = 🎁 { $name } gives { $other } { $what }.
story-gift-failed = 🎁 { $name } can no longer give { $what } to { $other }.
story-sent-home = 🏠 { $name }'s { $unit } is sent home{ $to ->
    [none] {""}
   *[other] {" "}to { $to }
}.
story-status = 🏷️ **{ $name }** is marked as { $status }, through turn { $until }.
story-eliminated = 🏳️ **{ $name }** is out of the game.
story-ended = 🏆 { $count ->
    [0] The game ends with no nation left.
    [one] **{ $names }** wins the game.
   *[other] **{ $names }** share the victory.
}
story-patron = 🎲 { $cell }: of its { $count } trade partners, the polis favours { $name }.
story-shortfall = ⚠️ { $name } runs short of { $resource }, and loses: { $lost }.
story-income = 💰 { $name }'s income: { $income }.
income-total = **{ $resource } { $total }** ({ $sources })
income-source = { $source ->
    [land] land
    [cities] cities
    [fishing] fishing
    [rares] rare resources
    [trade] trade
    [polises] polises
    [gifts] leases
    [unrest] unrest
    [status] status
    [city_upkeep] city upkeep
    [army_upkeep] armies
    [fleet_upkeep] fleets
   *[bomb_upkeep] bombs
} { $amount }

## The GM's edits

story-edited = ✏️ { $subject }, { $key }: { $value }.
story-edited-secrets = ✏️ Changed in private for { $subjects }: { $key }.
story-renamed = ✏️ **{ $name }** is now called **{ $new }**.
story-new-name = ✏️ A nation takes the name **{ $new }**.
story-edited-secret = ✏️ { $subject }, { $key }: changed in private.
story-edited-unseen = ✏️ A part of the map that is not public is changed.

## Where the game stands

standing-out = out
standing-detail = { $parts }
standing-cities = { $count ->
    [one] { $count } city
   *[other] { $count } cities
}
standing-techs = { $count ->
    [one] { $count } technology
   *[other] { $count } technologies
}
standing-bombs = { $count ->
    [one] { $count } bomb
   *[other] { $count } bombs
}
situation-start = Each nation chooses one free technology, as in { $order }. One that names none gets { $tech }.
situation-war = { $name } against { $other }
situation-wars = At war: { $wars }.
situation-last-turn = This is the last turn. Wealth and culture count towards the final score.
fact-of = { $subject }: { $key }
fact-cell = { $cell }
fact-pair = { $key } { $value }
fact-until = through turn { $turn }
fact-winners = Winners
