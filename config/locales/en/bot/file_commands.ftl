cli-cannot-read = Cannot read { $file }: { $why }.
cli-cannot-write = Cannot write { $file }: { $why }.

## resolve

cli-no-picture = This game has no picture to draw.
cli-refused = Refused orders
cli-refused-order = { $name }, order { $place } ({ $order }): { $why }
cli-rolls = Rolls
cli-roll = { $roll } ({ $die }): { $result }{ $fixed ->
    [yes] , fixed
   *[no] {""}
}
cli-standings = Standings
cli-standing = { $name }: { $score }
cli-game-over = The game is over. { $count ->
    [0] Nobody has won.
    [one] The winner is { $winners }.
   *[other] The winners are { $winners }.
}

## check

cli-valid-rules = Valid house rules for { $game }, with { $count ->
    [0] no change.
    [one] one change:
   *[other] { $count } changes:
}
cli-valid-position = A valid position of { $game } at turn { $turn }, for { $names }.
cli-would-be-refused = These orders would be refused:

## simulate

cli-not-house-rules = That file is a position, but --rules takes house rules.
cli-players = This game is for { $low } to { $high } players, not { $given }.
cli-too-many-levels = There are more levels ({ $levels }) than players ({ $players }).
cli-playing = Playing
cli-trial = { $game }: { $games ->
    [one] one game
   *[other] { $games } games
} of { $players } players, from seed { $seed }
cli-seat = Seat
cli-seat-level = { $seat } ({ $level })
cli-opening = Opening
cli-played = Played
cli-wins = Wins
cli-rate = Rate
cli-interval = 95% interval
cli-score = Score
cli-score-gap = Gap from first to last
cli-turns = Length in turns
cli-figure = { $figure ->
   *[mean] Mean
    [deviation] Deviation
    [min] Least
    [median] Median
    [max] Most
}
cli-shared-wins = Shared wins, each split between its winners: { $count }.
cli-unfinished = Games given up after { $steps } steps: { $count }.
