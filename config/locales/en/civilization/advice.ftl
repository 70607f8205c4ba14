advice-force = { $count } { $kind ->
    [fleet] { $count ->
        [one] fleet
       *[other] fleets
    }
   *[army] { $count ->
        [one] army
       *[other] armies
    }
} of strength { $strength }
relation-war = at war
relation-peace = at peace
relation-treaty = { $treaty ->
    [peace] peace
    [alliance] alliance{ $terms ->
        [give] {" "}(only they have access)
        [take] {" "}(only you have access)
       *[plain] {""}
    }
   *[trade] trade{ $terms ->
        [give] {" "}(only they earn)
        [take] {" "}(only you earn)
       *[plain] {""}
    }
}

## Briefing

briefing-out = Your nation is out of the game.
briefing-standing = **{ $name }**: place { $place } of { $nations }, score { $score }. Cells: { $cells }, cities: { $cities }, units: { $units }.
briefing-stocks = You have { $stocks }.
briefing-income = Income next turn, if your orders succeed:
briefing-item = • { $item }
briefing-ties = Relations: { $ties }.
briefing-tie = { $name } — { $relations }
briefing-government = Government: { $government }.
briefing-status = Status **{ $status }** through turn { $until }{ $stops ->
    [yes] : no culture income.
   *[no] .
}
briefing-occupied = 🚩 Enemies occupy your land: { $cells }.
briefing-threat = { $war ->
    [yes] ⚔️ **{ $name }**
   *[no] 👀 { $name } (at peace)
}: { $force } at { $cell }, near { $what ->
    [open] your **undefended** city { $aim }
    [city] your city { $aim }
   *[cell] you at { $aim }
}.
briefing-more-threats = …and { $count } more. See your map.

## Warnings

loss-no-start = ⚠️ No technology chosen, so you will get { $tech }.
warning-no-start = { loss-no-start } Try: { $order }.
loss-hunger = ⚠️ You will be { $short } short, and { $unit } will starve.
warning-hunger = { loss-hunger } Try: { $order }.
loss-debt = ⚠️ You will be { $short } short of upkeep, and lose a bomb or your newest unit.
warning-debt = { loss-debt } Try: { $order }.
loss-land-left = ⚠️ You lose { $cells } when your army leaves.
warning-land-left = { loss-land-left } Try: { $order }.
loss-barred = ⚠️ { $name } will stop { $unit } short of { $cell }.
warning-barred = { loss-barred } { $detour ->
    [yes] Go round: { $order }.
   *[no] To force the way: { $order }.
}
warning-treasure = 💡 An unclaimed treasure becomes { $gain }. It could be a technology: { $order }.
warning-science = 💡 { $science } unspent. Try: { $order }.
warning-idle = 💡 { $count ->
    [one] Army { $numbers } is
   *[other] Armies { $numbers } are
} idle. Try: { $order }.
warning-no-army = 💡 You need an army to take land. Try: { $order }.
warning-can-found = 💡 You can afford a city: { $order }.
warning-can-assimilate = 💡 Keep land for good, and free its army: { $order }.

## News

news-treasure = 💰 Treasure found at { $cells }
news-taken = 🚩 You took { $cells }
news-overrun = 🔥 Taken from you: { $cells }
news-battle = ⚔️ { $won ->
    [0] Lost
   *[other] Won
} at { $cell } against { $names }: { $destroyed } destroyed, { $lost } of yours fell.
news-battles = ⚔️ { $won ->
    [0] Lost { $count }
   *[other] Won { $won } of { $count }
} battles against { $names }: { $destroyed } destroyed, { $lost } of yours fell.
news-and-more = { $line } (+{ $count } more)
news-more = …and { $count } more, which `/game history` tells.

## Odds

odds-players-only = Only a nation in the game has odds to ask about.
odds-target = “{ $text }” is no target. Name a cell, as in { $cell }, or units and a cell, as in { $units }.
odds-no-units = None of your units can get to { $cell }.
odds-none-planned = No attack is planned. To ask about one, name a cell, or units and a cell: `1,2 C4`.
odds-possible = Within reach in this turn, with every unit that can get there:
odds-if-war = If you declare war on { $name }:
odds-no-defender = Nobody would fight you at { $cell }.
odds-no-fleets = **{ $cell }**: neither side has a fleet there, so your units would only be stopped.
odds-battle = ⚔️ **{ $cell }: { $chance } to win**
odds-sides = You (no. { $numbers }): { $attack }. { $names }: { $defence }.
odds-afloat = { $count } { $count ->
    [one] army
   *[other] armies
} afloat, lost if their side loses
odds-losses = On average you lose { $own } and destroy { $theirs }.
odds-losses-unknown = The units differ in too many ways to work out the average losses.
odds-first-wave = Units that arrive at a later step are not counted: an ally of the enemy may be left, and stop them without a fight.
odds-more = Also at { $cells }. Name a cell to see its odds.
odds-assumes = This counts city bonuses and your own list. It assumes that your units all arrive, and that the other side gives no orders.
odds-wild = 🎲 **{ $cells }**{ $unseen ->
    [yes] {" "}(unseen; if it is free land)
   *[no] {""}
}: barbarians { $hostile }, treasure { $treasure }. Risk of losing the whole group: **{ $risk }**.
