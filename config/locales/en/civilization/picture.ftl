moment-opening = As turn { $turn } opens
moment-end = At the end of turn { $turn }
moment-dated = { $when } · { $year }

map-part = { $first }–{ $last } of A1–{ $end }
map-private = Each nation sees only its own map

map-sign-plains = plains
map-sign-forest = forest
map-sign-mountains = mountains
map-sign-desert = desert
map-sign-tundra = tundra
map-sign-sea = sea
map-sign-unseen = unseen
map-sign-remembered = as last seen
map-sign-owned = owned
map-sign-occupied = occupied
map-sign-city = city
map-sign-military = military polis
map-sign-trade = trade polis
map-sign-farming = farming polis
map-sign-rare = rare resource
map-sign-radioactive = radioactive
map-sign-army = army
map-sign-fleet = fleet
map-sign-barbarians = barbarians
map-sign-numbers = your unit
map-sign-move = last turn’s move
map-sign-battle = battle
map-sign-captured = changed hands
map-sign-bomb = bomb
map-sign-plan = your plan

map-area-outside = { $cell } is off the map, which runs from A1 to { $last }.
map-area-unseen = No land or units of { $name } are on your map.
map-area-misspelt = There is no “{ $text }” on your map. Did you mean { $guess }?
map-area-unknown = There is no “{ $text }” on your map. Name a cell (`C4`), two corners (`A1-F6`), a nation or a city.

map-alt = { $title }. Map from { $first } to { $last }; cells known: { $known }.
map-alt-realm = { $name }: land { $land }, units { $units }, cities at { $cells }.
map-alt-nation = { $name }: land { $land }, units { $units }.
map-alt-bombs = Bombs: { $cells }.
map-alt-captures = Changed hands: { $cells }.
map-alt-battles = Battles: { $cells }.
map-alt-plans = Your targets: { $cells }.
map-alt-polises = Polises: { $cells }.
map-alt-barbarians = Barbarians: { $cells }.
map-alt-more = { $cells } and { $more } more
