## Effects of wonders and statuses. The amount has its sign.

bonus = { $amount } { $effect ->
    [land_food] food per land cell
    [land_wealth] wealth per land cell
    [sea_food] food per sea cell by the land
    [city_wealth] wealth per city
    [city_production] production per city
    [city_science] science per city
    [city_culture] culture per city
    [city_defence] defending a city
    [city_attack] attacking a city
    [army_strength] army strength
    [army_range] army range
    [fleet_strength] fleet strength
    [fleet_range] range at sea
   *[points] to the score
}
effects-for = { $effects }, for { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
status-with-effects = { $status }: { $effects }
about = > { $text }
tech-needs = after { $techs }
topic-battle-terrain = Every defender adds its terrain's bonus: { $terrains }.
topic-status-added = from a world event, a polis or the GM
topic-score-wonders = A wonder gives its points to whoever holds its city.
story-status-given = 🏷️ **{ $name }** has the status **{ $status }** through turn { $until }: { $effects }.

## Wonders

top-command-wonder = Civilization: wonders of the world, if the rules have them
command-build = Pay for stages of a wonder in one of your cities
option-wonder = Which wonder
option-stages = How many stages to pay for now (one if left out)
help-build-wonder = Pay for stages of a wonder in a city of your own, at most { $pace } a turn. Everybody sees the race. The first to finish has it, and the others are refunded. `/help wonders` lists them.
no-wonders = These rules have no wonders.
wonder-exists = { $wonder } stands already, and { $name } has it. Only taking its city will get it.
wonder-begun-elsewhere = You are building { $wonder } at { $cell }, and the work cannot move.
wonder-where = Name the city in which to begin, as in { $order }.
wonder-one-a-city = A city has room for one wonder, and { $cell } has { $wonder }.
wonder-era = { $wonder } needs a technology of this era: { $era }.
wonder-stages-left = { $count ->
    [0] Every stage is paid for already.
    [one] Only { $count } stage is left to pay for.
   *[other] Only { $count } stages are left to pay for.
}
wonder-pace = A wonder grows by at most { $count ->
    [one] { $count } stage
   *[other] { $count } stages
} a turn.
wonder-too-late = { $wonder } could not be finished before the game ends.
warning-wonder = 💡 You can pay for more of { $wonder }: { $order }.
purchase-wonder = This work
note-wonder = { $price }: stage { $paid } of { $stages }
wonder-builder = { $name } { $paid }/{ $stages } at { $cell }
wonder-needs-era = any technology of the { $era } era
wonder-held-by = { $name } has it.
wonder-built-by = Being built: { $builders }.
menu-wonders = 🏗️ Begin a wonder…
menu-wonders-note = One of each in the world; a lost race is refunded
menu-row-wonders = Which wonder
menu-wonder-note = { $stages } × ({ $price }): { $effects }
menu-wonder = 🏗️ { $wonder } at { $cell }{ $stages ->
    [1] {""}
   *[other] , { $stages } stages
}
menu-row-wonder-sites = Where, and how fast
coming-wonders = 🏗️ Being built: { $races }.
briefing-wonders = Your wonders: { $wonders }.
standing-wonders = { $count ->
    [one] { $count } wonder
   *[other] { $count } wonders
}
story-wonder-advanced = 🏗️ **{ $name }** works on { $wonder } at { $place }: stage { $paid } of { $stages }.
story-wonder-built = 🏛️ **{ $name }** completes **{ $wonder }** at { $place }: { $effects }.
story-wonder-abandoned = 🏚️ { $name } { $why ->
    [race] loses the race for { $wonder }
   *[city] loses the site of { $wonder }
}, and gets back { $refund }.
story-wonder-passed = 🏛️ **{ $wonder }** passes from { $other } to **{ $name }**.
story-wonder-destroyed = 🏚️ **{ $wonder }**, which { $name } held, is destroyed.
topic-title-wonders = Wonders
topic-wonders-what = The world has one of each wonder. Build it in a city of your own, one to a city, at most { $pace } stages a turn. It works for whoever holds that city. If the city is razed or bombed, it may be built anew.
topic-wonders-race = Everybody sees who builds what, and where. A wonder is finished after movement, and initiative breaks a tie. If you lose the race or the city, all that you paid comes back.
topic-wonder-row = **{ $wonder }**, { $stages } × ({ $price }): { $effects }.{ $needs ->
    [none] {""}
   *[other] {" "}Needs { $needs }.
}{ $state ->
    [none] {""}
   *[other] {" "}{ $state }
}
topic-wonder-order = To pay for a stage: { $order }.

## World events

every-nation = every nation
stock-change = { $change } { $stock }
world-event-barbarians = { $count ->
    [one] a barbarian army
   *[other] { $count } barbarian armies
} on the border
coming-world-event = 🔮 As this turn ends, **{ $event }** comes to { $names }: { $effects }.
story-omen = 🔮 2d6 = { $faces }: as the next turn ends, **{ $event }** will come to { $names }: { $effects }.
story-world-event = 🌍 **{ $event }** comes to { $names }: { $effects }.
story-barbarians-came = 🌍 { $cell }: { $count ->
    [one] a barbarian army arrives
   *[other] { $count } barbarian armies arrive
}.
topic-title-world-events = World events
topic-world-events-what = As a turn opens, 2d6 may bring an event. Everybody is told at once what it is and whom it will strike. It strikes as that turn ends, before income.
topic-world-event-row = **{ $event }** (on { $rolls }: { $chance }, from turn { $turn }), for { $strikes ->
    [leader] the leader
    [last] the nation in last place
    [random] one nation at random
   *[all] every nation
}: { $effects }.

## Other ways to win

goal-condition = { $what ->
    [capitals] capitals
    [land] cells
    [wonders] wonders
    [technologies] technologies
    [knows] key technologies
   *[points] points
} { $have }/{ $need }
goal-needs = { $what ->
    [capitals] at least { $need }% of the capitals' cells
    [land] at least { $need }% of the land
    [wonders] wonders: { $need }
    [technologies] technologies: { $need }
   *[points] published score: { $need }
}
coming-victory = ⏳ **{ $name }** wins by { $goal } as turn { $turn } ends, unless somebody stops it.
story-countdown-broken = ⏳ **{ $name }** no longer meets the goal { $goal }.
story-goal-reached = 👑 **{ $name }** has held the goal **{ $goal }** to the end.
briefing-goals = Other ways to win: { $goals }.
topic-title-goals = Other ways to win
topic-goals-what = A nation that meets a goal as a turn ends is announced to all. If it meets it at the end of each of the goal's further turns, the game ends and it wins. Between several, the score decides.
topic-goal-row = **{ $goal }**: { $needs }; held for { $turns ->
    [one] { $turns } more turn
   *[other] { $turns } more turns
}.
topic-goal-nation = • { $name }: { $progress }
topic-rules-goals = There are other ways to win, too ({ $goals }): see `/help goals`.

## Faults in rules and positions

rules-first-needs = { $tech } is what a nation starts with, so it can have no prerequisite.
rules-circle = These need each other, so none could be learned: { $techs }.
rules-roll-taken = A roll of { $total } already brings { $other }.
rules-goal-empty = A goal needs a condition: `capitals`, `land`, `wonders`, `technologies`, `knows` or `points`.
rules-goal-too-high = These rules have only { $most }, so nobody could reach it.
rules-map-starts = A drawn map needs 2 to 8 start cells, as in `starts: [B2, G7]`.
rules-map-missing = This needs a drawn `map`.
rules-map-size = A drawn map has its own size. Leave out `size`, or the map.
rules-crowded-cell = { $cell } can have one rare resource, and one polis or start.
position-wonder-no-city = A wonder needs a nation's city, and { $cell } has none.
position-wonder-twice = The world has one of each wonder, and { $wonder } is at { $cell } too.

## Edits

edit-status-name = “{ $text }” cannot name a status. Use one word, such as `black_death`.
edit-effects-expected = “{ $text }” should be a number of turns, or effects with signs, such as `city_wealth -1, army_strength +2`.
edit-no-such-status = No nation has the status “{ $text }”.
edit-bonus-percent = Bonus points are a plain number, such as `+5` or `-3`.
