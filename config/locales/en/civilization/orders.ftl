## Names and amounts

amount = { $amount } { $resource }
amount-nothing = nothing
amount-treasures = { $count ->
    [one] { $count } treasure
   *[other] { $count } treasures
}
party-barbarians = barbarians
party-polis = polis { $cell }
unit-name = { $kind } { $number }
unit-at = { $kind } { $number } at { $cell }
cell-unseen = unseen
cell-city = city
cell-polis = { $kind } polis
cell-units = { $count ->
    [one] { $count } unit
   *[other] { $count } units
}

## Effects

no-effect = no effect
named-effect = { $name } ({ $effect })
tech-effect = { $effect ->
    [land_food] +{ $amount } food per land cell
    [land_wealth] +{ $amount } wealth per land cell
    [sea_food] +{ $amount } food per sea cell by your land
    [city_wealth] +{ $amount } wealth per city
    [city_production] +{ $amount } production per city
    [city_science] +{ $amount } science per city
    [city_culture] +{ $amount } culture per city
    [city_defence] +{ $amount } defending a city
    [city_attack] +{ $amount } attacking a city
    [army_strength] army strength { $amount }
    [army_range] army range { $amount }
    [fleet_strength] fleet strength { $amount }
    [fleet_range] range at sea { $amount }
   *[points] +{ $amount } to your score
}
tech-government = government: { $government }
tech-unlocks = { $order ->
    [raze] raze cities
    [scorch] scorch land
    [bomb] build bombs
   *[clean] clean radioactive cells
}
government-effect = { $effect ->
    [inspire_city] inspiring cities costs { $percent }%
    [inspire_unit] inspiring units costs { $percent }%
    [intrigue] your unrest and revolts cost { $percent }%
   *[intrigue_against] unrest and revolts on your land cost { $percent }%
}
status-lasting = { $status } ({ $loses ->
    [yes] all culture lost,{" "}
   *[no] {""}
}{ $stops ->
    [yes] no culture income,{" "}
   *[no] {""}
}{ $turns ->
    [one] through the next turn
   *[other] through the next { $turns } turns
})

## Notes on a list

note-priced = { $price }: { $effect }
note-gain = +{ $gain }
note-exchange = { $price } → { $gain }
note-status = you become: { $status }
note-strength = { $price }: { $unit }, strength { $change }
note-route = { $path }{ $left ->
    [0] {""}
   *[other] , { $left } short of its goal
}
note-needs-both = made if they order it too
note-polis-answer = { $accepts ->
    [yes] the polis is willing
   *[no] as things stand, the polis will not agree
}
note-ends-treaties = ends your treaties; attacking in this turn is treason
forecast-stocks = You have { $stocks }.
forecast-left = After these orders: { $stocks }.
forecast-leftovers = Unspent production and treasures will become { $gain }.
treaty-offer = { $treaty ->
    [peace] peace
    [alliance] { $terms ->
        [give] an alliance in which only { $other } may enter the other's land
        [take] an alliance in which only { $name } may enter the other's land
       *[plain] an alliance, with each free to enter the other's land
    }
   *[trade] { $terms ->
        [give] trade from which only { $other } earns
        [take] trade from which only { $name } earns
       *[plain] trade from which both earn
    }
}

## Paying

cannot-pay = { $what } costs { $cost } and you will have { $have }. { $fix }
purchase = { $what ->
    [army] An army
    [fleet] A fleet
    [city] A city
    [bomb] A bomb
    [levy] A levy
    [research] That technology
    [assimilate] Assimilating it
    [inspire] Inspiring it
    [unrest] That unrest
    [revolt] That revolt
    [clean] Cleaning it
    [convert] That conversion
    [gift] That gift
   *[order] That order
}
remedy-order = { $order } gives { $amount } more.
remedy-income = { $resource ->
    [food] Food comes from the land that you hold as a turn opens.
    [production] Forests, mountains and cities yield more next turn.
   *[other] Your cities yield more next turn.
}

## Refusals

civ-game-over = The game is over.
civ-you-are-out = Your nation is out of the game.
first-turn-only-start = Turn 1 allows only the choice of a free technology, such as { $example }.
start-too-late = The free technology was chosen on turn 1. Use { $order }.
start-once = You get one free technology. Remove your earlier `start` to choose another.
tech-known = You already know { $tech }.
tech-wrong-era = { $tech } is too advanced. Choose one from this era: { $era }.
era-closed = { $tech } needs { $need } { $era } technologies first, and you will know { $have }.
needs-tech = That needs { $tech }. Put { $order } before it.
not-in-these-rules = No technology in this game's rules allows that.
no-treasure = You have no treasure to claim. Armies find them in wild land, and they are claimed in the next turn.
government-same = Your government is already { $government }.
government-once = A government can change only once a turn.
convert-no-rate = That cannot be converted. The rates are: { $rates }.
convert-not-multiple = The amount must be a multiple of { $rate }, as in { $order }.
cell-expected = “{ $text }” is not a cell. Give a column and a row, such as `C4`.
cell-off-map = { $cell } is off the map, which runs from A1 to { $last }.
cell-out-of-sight = { $cell } is out of sight. Move a unit next to it first.
cell-not-owned = You do not own { $cell }. Occupy it with an army, then assimilate it in the next turn.
cell-only-occupied = You only occupy { $cell }. Put { $order } first.
cell-lost = { $name } occupies { $cell }. Take it back first.
cell-yours-already = You already own { $cell }.
cell-not-occupied = You do not occupy { $cell }. Your army must be holding it as the turn opens.
cell-has-army = There is an army in { $cell }, and the cell must be empty.
no-polis-there = There is no polis at { $cell }.
no-city-held = You hold no city at { $cell }. { $count ->
    [0] Found one, or take one.
   *[other] Yours: { $cities }.
}
no-such-unit = You have no unit { $number }. { $count ->
    [0] Build an army first.
   *[other] Yours: { $units }.
}
unit-or-bomb-expected = “{ $text }” should be a unit's number, or `bomb`.
unit-out-of-sight = { $name } has no unit { $number } in sight.
party-is-you = That is your own nation. Name another.
party-is-out = { $name } is out of the game.
found-on-city = There is already a city at { $cell }.
found-radioactive = { $cell } is radioactive. Put { $order } first.
fleet-no-harbour = A fleet is built on sea next to a city that you hold, and { $cell } is not.
fleet-harbour-taken = There are foreign units in { $cell }. Choose another sea cell.
levy-wrong-polis = The polis at { $cell } gives no armies. A military one does.
levy-not-seigneur = You are not Seigneur of { $cell }. Order { $order } now, and levy from the next turn.
levy-once = { $cell } gives one army a turn.
no-bomb = You have no bomb. Put { $order } first.
no-bomb-to-disband = You have no bomb to disband.
raze-no-city = You occupy no city at { $cell }. Your own cities cannot be razed.
scorch-no-army = You must hold { $cell }, with your own army in it.
scorch-wrong-terrain = That terrain does not burn. These do: { $terrains }.
clean-not-radioactive = { $cell } is not radioactive.
clean-once = Only one cell can be cleaned in a turn.
intrigue-partner = You have a treaty with { $name }. Put { $order } first, at the price of being a traitor.
unrest-no-city = No other nation holds a city at { $cell }.
revolt-no-owner = No other nation owns { $cell }.
revolt-too-far = { $cell } is not next to any cell that you hold.
no-route = There is no route to { $cells } for { $unit }. { $kind ->
    [fleet] A fleet needs sea all the way.
   *[army] An army needs a ship technology to cross sea.
}
lease-too-large = You can still lease { $most } in this turn: only what your own land and cities yielded.
give-unknown-tech = You do not know { $tech }, so you cannot give it.
peace-has-no-terms = Peace has no terms. Leave out `give` and `take`.
not-at-war = You are not at war with { $name }, so there is peace already.
at-war-already = You are already at war with { $name }.
no-such-treaty = You have no { $treaty } treaty with { $name }.
name-like-cell = “{ $name }” would be mistaken for a cell in orders. Choose another name.

## Rulesets

rules-reserved-name = “{ $text }” cannot be a technology's name: orders would take it for a resource or a cell.
rules-dates-order = Each date must be later than the one before.
