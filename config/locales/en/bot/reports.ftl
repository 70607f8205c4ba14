## The report

heading = **{ $game } · { $title }**
heading-begins = **{ $game } begins**
heading-corrected = **{ $game } · { $title }** (corrected by the GM)
heading-again = **{ $game } · { $title }** opens again, with your earlier orders as drafts
superseded = ⚠️ ~~{ $title }~~ **Superseded** by the GM: this no longer stands. See below, or `/gm log`.
roll-set-by-gm = ⚖️ The GM set { $roll } to { $result }.
orders-are-open = Now open: { $title }.
game-won = { $count ->
    [0] 🏁 The game is over, and nobody wins.
    [one] 🏆 The game is over. **{ $names }** wins!
   *[other] 🏆 The game is over. **{ $names }** share the win!
}
standings = **Standings**
standing = { $place }\. { $name }: **{ $score }**
score = { $name }: { $score }
order-failed = ❌ { $order } was refused. { $why }

## The list of orders

list-title = **{ $name } · { $title }**
list-empty = No orders yet.
list-ready = ✅ You are ready.
list-not-ready = Orders count even without Ready.
list-cleared = { $count ->
    [0] Your list was already empty.
   *[other] Cleared: { $orders }
}
orders-accepted = ✅ Added { $orders }
orders-played = ✅ Move made: { $orders }
order-refused = ❌ { $order } · { $why }
order-removed = Removed { $order }
order-will-fail = ⚠️ { $order } will be refused. { $why }
you-are-ready = ✅ You are ready. Still awaited: { $waiting }.
all-are-ready = ✅ You are ready, and so is everyone else.
you-are-not-ready = You are no longer ready. Your orders are kept.
panel-your-move = **Your move.** Deadline: { $deadline }
panel-their-move = It is the move of { $names }.
edit-title = Your orders
edit-label = One order on each line
more-choices = More… (page { $page } of { $pages })
select-remove = Remove orders…
select-arrange = Choose an order to move…
roll-choice = { $roll } = { $result } ({ $die })

## Buttons

button-join = Join
button-mine = My orders
button-briefing = My briefing
button-map = My map
button-ready = Ready
button-not-ready = Not ready
button-edit = Edit as text
button-reorder = Reorder
button-clear = Clear
button-back = Back
button-done = Done
button-refresh = Refresh
button-first = First
button-up = Up
button-down = Down
button-last = Last
button-earlier = Earlier
button-later = Later
button-take = Take this seat
button-resume = Resume
button-review = Review
button-publish = Publish
button-confirm = Confirm
button-cancel = Cancel
button-accept = Accept
button-accept-from = Accept from { $name }: { $terms }
button-show-offer = Show { $name } my offer: { $terms }

## The briefing

briefing-title = **Briefing for { $name } · { $title }**
briefing-turn = **{ $title }**
briefing-stand-in = You gave no orders, so the turn was played for you.
briefing-older = For turn { $turn } and before, see `/game history`.

## Status

status-lobby = waiting for players
status-never-began = never began
status-time-left = Time left: { $left }.
status-review = The turn is with the GM for review, until { $deadline } at the latest.
status-paused-gm = ⏸️ The GM has paused the game.
status-paused-absence = ⏸️ The game is paused because nobody gave orders. Any player can `/game resume` it.
status-paused-fault = ⏸️ The game is paused because the turn could not be resolved. Any player can `/game resume` it to try again.
status-gms = GM: { $gms }
status-no-seats = Nobody has joined yet.
status-seat = **{ $name }** · { $who }{ $state ->
        [awaited] {" "}· ⏳ awaited
        [ready] {" "}· ✅ ready
        [away] {" "}· away
        [offered] {" "}· open: `/game join` takes it
        [out] {" "}· out
       *[seated] {""}
    }
seat-computer = computer
seat-empty = nobody yet
no-games = This server has no games. `/game create` starts one.
list-game = <#{ $channel }> **{ $game }** · { $status ->
        [lobby] waiting for players
        [paused] turn { $turn }, paused
        [review] turn { $turn }, with the GM
       *[running] turn { $turn }, until { $deadline }
    }

## What only a GM sees

preview-override = **Override** { $roll }: { $was } → { $result }
preview-edit = **Edit** { $text }
preview-rollback = **Roll back** to the opening of turn { $turn }. Its orders come back as drafts, and its dice are new.
preview-rollback-in-turn = **Roll back** to the opening of turn { $turn }. The moves made since are taken back, and the dice are new.
preview-end = **End the game** now, with the standings as they are. The dice's secret is revealed.
preview-cancel = **End the game** before it has begun.
preview-waits = Nothing changes until you press Confirm.
preview-changes = **Before → after**
preview-change = { $what }: { $before } → **{ $after }**
preview-difference = { $what }: **{ $items }**
preview-lost = − { $item }
preview-gained = + { $item }
preview-nothing = none
preview-no-changes = The position stays the same.
preview-more = …and { $count } more, all in changes.txt.
review-how = Only GMs can see this. You can `/gm override` a roll, and `/gm publish` with your own narration.
inspect-seat = **{ $name }**
