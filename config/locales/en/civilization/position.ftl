## Position files

position-nations = A position has { $low } to { $high } nations.
position-too-late = The game ends with turn { $turns }.
position-twice = “{ $text }” is taken already: each must be different, whatever the letter case.
position-map-size = A map has 1 to { $limit } rows, of 1 to { $limit } letters each.
position-ragged = This row has { $have } cells, and the first has { $need }.
position-unit = “{ $text }” should be a kind and a cell, such as `army B1`.
position-next-unit = It must be more than { $highest }, the highest number in use.
position-not-at-sea = { $cell } is sea, and only land can have this: { $key }.
position-polis-owned = The polis at { $cell } owns its own cell. Leave out the owner, or the polis.
position-armies-no-polis = Only a polis has `armies`, and there is none at { $cell }. A nation's armies are among its `units`.
position-radioactive-city = { $cell } cannot be radioactive and have a city.
position-out = { $name } is out of the game, so it can have no cell and no unit.
position-no-occupier = { $name } cannot occupy { $cell }: it needs an army there, and the owner must be nobody, or an enemy with no army there.
position-fleet-on-land = A fleet cannot be in { $cell }, which is land.
position-own-party = { $name } cannot have a war or a treaty with itself.
position-party-out = { $name } and { $other } can have no war or treaty, as one of them is out of the game.
position-treaty-at-war = { $name } and { $other } are at war, so they can have no treaty.
position-no-polis = { $name } has dealings with { $other }, but there is no polis in that cell.
position-two-seigneurs = { $name } cannot be allied with { $other }, which has another Seigneur.

## Edits

edit-cost-too-high = { $name } has too little { $stock } to pay that cost.
edit-no-unit = { $name } has no unit { $number }.
edit-no-terms = Only a treaty between nations can have `give` or `take`.
