game-name = Pearl Divers
game-summary = Dive for pearls: the deeper, the richer and the riskier
first-steps = Choose a depth with `/pearls dive`, then say `/ready`.
button-mine = My dive
command-dive = Choose this turn's depth
option-depth = How deep, and how many pearls
help-dive = Roll at least your depth on a die to find that many pearls. At your lucky depth you always find them. Divers at the same depth get only a share each, rounded down.

one-dive = You can dive only once a turn.
too-deep = The sea is only { $deepest } deep.
lucky = { $name } is lucky at depth { $depth }.
event-surfaced = { $name } dives to { $depth }, rolls { $roll } and brings up { $pearls ->
    [one] a pearl
   *[other] { $pearls } pearls
}.
