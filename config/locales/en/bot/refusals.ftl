## The wrong place, time or person

no-game-here = There is no game in this channel. `/game list` shows this server's games, and `/game create` starts one.
not-in-a-server = That works only in a game's channel, on a server.
channel-has-a-game = That channel already has a game. Use another channel or a thread, or let its GM `/gm end` it.
command-of-another-game = The game here is { $game }. Its orders start with `/{ $command }`.
not-started = The game has not started yet. Its GM starts it with `/game start`.
never-started = That game was ended before it began.
not-joined = You have not joined this game. `/game join` takes a seat.
not-a-player = You have no seat in this game. `/game status` shows whether one is free.
not-the-gm = Only the GM ({ $gms }) or a member with Manage Server can do that.
game-is-lobby = The game has not started yet. Players `/game join`, and the GM starts it with `/game start`.
game-is-running = The game is already running.
game-is-paused = The game is paused.
game-is-review = The turn is resolved and with the GM for review. The game goes on when it is published, by `/gm publish` or by the clock.
game-is-over = The game is over.
seat-is-out = { $name } is out of the game.
turn-just-changed = The game moved on to turn { $turn } just as you sent that, so nothing was changed. Read the new report, and send it again if you still want it.
report-not-posted = The report that opens turn { $turn } cannot be posted, so the game is waiting and nothing was changed. `/game status` says what is wrong.
button-is-old = That belongs to a turn that is over or was taken back, so it did nothing. The game is at turn { $turn }: use the latest report, or `/orders`.
button-is-of-an-old-move = That belongs to an earlier move, so it did nothing. `/orders` shows the game as it is now.
button-of-another-game = That belongs to a game that is no longer in this channel, so it did nothing.
button-is-unknown = That button no longer works. Try `/orders`.
command-is-unknown = That command is out of date. Restart your Discord app, or try `/help`.
command-failed = Something went wrong on my side, and nothing was changed. Please try again.
answer-failed = That was done, but I could not show you the result. `/orders` and `/game status` show where things stand.

## Limits

text-empty = That needs some text.
text-too-long = That is { $length } characters long, and the most is { $limit }.
too-many-orders = A list may have at most { $limit } orders. Nothing was added.
too-many-games = This server has { $limit } unfinished games, which is the most. End one first.
too-many-gms = A game may have at most { $limit } GMs.
too-many-commands = That is more than { $limit } commands in a minute. Wait a moment.
attachment-too-large = That file is too large: the most is { $limit } KiB.

## Creating and joining

permissions-missing = I cannot run a game there without these permissions: { $permissions }. Give them to me in the channel's settings, and try again.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
thread-is-locked = That thread is locked, so I could not post in it.
channel-is-unfit = A game needs a text channel, thread or forum post that both of us can see.
option-of-another-game = That game has no option `{ $option }`.
position-is-over = In that position the game is already over.
position-too-few = That position has too few players. The least for a game is { $least }.
name-taken = The name { $name } is taken. Choose another.
already-joined = You already play { $name } in this game.
game-is-full = { $room ->
    [0] The game is full.
   *[other] There is room for only { $room } more.
}
too-few-players = The game needs at least { $least } players and has { $have }. Wait for more, or use `/game add-computer`.
seats-are-empty = Nobody plays { $names } yet. Wait for more players, or use `/game add-computer`.
no-seat-offered = The game has begun, and no seat is free. If one comes free, it is offered here.
seat-not-offered = { $name } is no longer on offer.
seat-barred = The GM took you out of that seat, and only the GM can give it back.
second-seat = { $player } plays or has played { $name }, and nobody gets a second seat in one game.
is-a-bot = That is a bot. Choose a person.

## Orders

no-orders-given = There is no order in that. `/help orders` lists them.
move-already-made = Your move is already in, and will be played when the game goes on.
no-ready-needed = In this game a move is played as soon as you make it, so there is no need for `/ready`. `/orders` shows your choices.
someone-elses-move = It is not your move. `/orders` shows what you can do meanwhile.
choice-is-gone = That choice is no longer possible. `/orders` shows the present ones.
order-has-moved = Your list has changed since that was shown, so nothing was done. `/orders` shows it as it is.
list-has-changed = Your list changed while the box was open.
list-too-long-to-edit = Your list is too long for one text box. Remove or reorder its orders with the menus.
not-saved = { $why } Nothing was saved. You wrote: { $typed }
offer-is-gone = That offer has already been dealt with.

## The clock

paused-by-gm = The GM paused this game. If it is still paused at { $until }, any player can resume it.
no-extensions-left = You have no extensions left: each player gets { $allowed } in this game. The GM can still move the deadline.
extension-too-long = An extension may be at most { $longest }.
away-too-long = That is more than you have left. Turns that you may still be away: { $left }.

## The GM

roll-is-the-same = { $roll } is already { $result }.
edit-changes-nothing = That would change nothing.
no-such-turn = Choose a turn from { $first } to { $last }.
nothing-to-roll-back = The game is already at the opening of turn { $turn }.
nothing-to-publish = No turn is waiting for review.
preview-is-stale = That preview is out of date, so nothing was changed. Give the command again to see a new one.
review-needs-deadlines = Review is for games that resolve at a deadline. In this one, moves are played as they are made.
is-no-gm = { $player } is not a GM of this game.
is-a-gm-already = { $player } is already a GM of this game.
last-gm = A game needs a GM. Appoint another first.
already-here = The game is already there. Name another channel, or give the command in the new one.
which-game = Say which game to move, with the `game` option.
no-game-to-move = There is no game in this channel, and you are the GM of no other.
help-not-found = I have nothing on “{ $text }”. `/help` alone shows the basics.
