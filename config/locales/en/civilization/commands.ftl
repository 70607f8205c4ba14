game-name = Civilization
game-summary = Civilization: give your nation's secret orders for this turn
first-steps = Choose a free technology with `/civ start`, then press Ready. From turn 2, build an army and move it out to take land.
button-mine = My orders

create-fog = Civilization: one shared map, a private map for each nation, or no fog
create-size = Civilization: the side of the map, in cells
create-world = Civilization: how the map is made

## Subcommands

command-start = Turn 1: choose your free technology
command-convert = Turn one resource into another
command-research = Learn a technology
command-claim = Claim a treasure
command-government = Change your government
command-found = Found a city
command-build-army = Build an army in a city
command-build-fleet = Build a fleet next to a city
command-build-bomb = Build an atomic bomb
command-levy = Take an army from your military polis
command-disband = Disband a unit or a bomb
command-assimilate = Make a cell that you occupy your own
command-inspire = Spend culture on a city or a unit
command-unrest = Weaken a foreign city or unit
command-revolt = Take a neighbouring cell with culture
command-raze = Plunder a city that you occupy
command-scorch = Burn a cell to desert
command-clean = Clean a radioactive cell
command-nuke = Drop a bomb
command-move = Move units
command-give = Give a resource, a technology or a cell
command-treaty = Offer peace, an alliance or trade
command-cancel = End an alliance or trade
command-war = Declare war

option-amount = How much
option-cell = A cell, such as C4
option-government = The new government
option-found-name = The city's name
option-nation = Which nation
option-party = A nation, or a polis's cell
option-prize = Wealth, or a technology
option-resource = Which resource
option-source = What to spend
option-target = What to get
option-tech = Which technology
option-terms = One way only: give the benefit, or take it
option-treaty = Which treaty
option-to = Where to, or several cells to go through
option-unit = A unit's number
option-disband-unit = A unit's number, or bomb
option-units = Their numbers, such as 1,2 or 10-13; in a move, also all I4

## Help on each order

help-start = Turn 1 allows this order alone, once: learn a technology free (era: { $era }). If you name none, you get { $tech }.
help-research = Learn a technology, which works at once. Prices by era: { $eras }.
help-era = { $era } { $price }
help-era-needs = { $era } { $price } (after { $needs })
era-count = { $count } { $era }
help-claim = Spend a treasure on { $gain } or on an unknown technology (era: { $era }). One left unclaimed becomes wealth.
help-govern = Change government, once a turn, if you know its technology: { $governments }.
help-convert = Spend a whole multiple of a rate: { $rates }. Unspent production becomes wealth by itself, at { $leftover } to 1.
help-found = Found a city on a cell that you own and hold, for { $price }. Each turn it yields { $gain }, and takes { $upkeep }.
help-build-army = Build an army in a city that you hold, for { $price }. It may move at once. Upkeep: { $upkeep }.
help-build-fleet = Build a fleet on sea next to a city that you hold, for { $price }. It needs one of: { $techs }. Upkeep: { $upkeep }.
help-build-bomb = Build a bomb for { $price }. It needs { $techs }, and may be used at once. Upkeep: { $upkeep }.
help-levy = As Seigneur (ally) of a military polis, take an army there for { $price }, once a turn.
help-disband = Remove a unit or a bomb, and its upkeep. Nothing is refunded.
help-assimilate = Become the owner of a cell that your army occupies, for { $price }. A polis costs { $polis }, and becomes a plain city.
help-inspire-city = For { $price }, a city that you hold gives { $amount } more production or science at once.
help-inspire-unit = For { $price }, a unit has +{ $amount } strength in this turn.
help-unrest-city = For { $price }, another nation's city yields { $amount } less production, wealth or science as the next turn opens. It needs no war, but end your treaties first.
help-unrest-unit = For { $price }, another nation's unit has −{ $amount } strength in this turn. It needs no war, but end your treaties first.
help-revolt = Take another nation's cell that is next to one you hold and has no army, for { $price }, or { $city } with a city. It fails if an army is raised there first.
help-raze = Destroy a city that you occupy, for { $gain } at once. It needs { $techs }. You become: { $status }.
help-scorch = Burn a cell that you hold, with your army in it: { $terrains }. It needs { $techs }.
help-clean = Clean one radioactive cell a turn, for { $price }. It needs { $techs }.
help-nuke = Use up a bomb on any cell: its city and units are destroyed, it turns radioactive, and you are at war with whoever was there. You become: { $status }.
help-move = Send units (`1,2`, `10-13` or `all I4`) through the cells that you name; gaps are filled by the shortest route. An army's range starts at { $range }. A later move of a unit replaces an earlier one. At most { $units } units and { $stops } cells.
help-give-resource = Give wealth, or lease food or production for the next turn. You pay now, and it arrives after movement. What was leased to you cannot be passed on.
help-give-tech = Teach another nation a technology. You keep it, and they need no era for it.
help-give-cell = Hand over a cell that you own and hold, with no army in it. It changes owner after movement.
help-treaty = A treaty is made if both sides order it in the same turn. Allies share cells, defend together and may enter each other's land. Trade earns { $gain } for each of the partner's cities. With `give` and `take` only the taker benefits. A polis answers at once; points for each treaty with one: { $points }.
help-cancel = End an alliance or trade. If you attack that party in the same turn, you become: { $status }.
help-war = Declare war, before anything moves. It ends all treaties with that party; if there was one and you attack in the same turn, you become: { $status }.
