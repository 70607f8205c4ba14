## Commands on Discord

command-forum = Play with people on a forum, or move the game to or from one
command-forum-seat = Add a seat that you play for someone on a forum, or hand one over to them
option-forum-seat-name = The seat's name
command-forum-post = Paste a forum player's post: its orders and its story
option-forum-post-text = The post. Leave it out to get a text box
option-forum-post-private = A private message: take its orders, and publish none of it
box-forum-post = A post from the forum
box-forum-post-label = Paste the whole post
command-forum-sheet = The report and a seat's private sheet, as BBCode
command-forum-move-out = Stop the game here, and get its file for a forum
command-forum-move-in = Go on here with a game from a forum
option-forum-move-in-file = The file from turnkeeper forum move-out
forum-person = a forum player
forum-seat-added = **{ $name }** is played from the forum. `/forum post` takes its posts, and `/forum sheet` gives what to send back.
forum-seat-is-not = **{ $name }** is not played from the forum.
forum-carry = { $gms }: `/forum sheet` gives this for the forum.
forum-sheet-for = Private, only for the player of **{ $name }**:
log-forum-post = GM { $by } brought a post from the forum for **{ $name }**.
look-sheet = by taking a forum player's sheet

## Moving a game

log-moved-to-forum = 📦 GM { $by } moved the game to a forum, and now holds all its secrets: dice, orders and letters.
log-moved-to-discord = 📦 GM { $by } moved the game to Discord.
log-moved-in = 📦 GM { $by } moved the game here, with all its secrets. It goes on where it stopped.
status-paused-moved = This game has moved to a forum. Its GM can get its file again with `/forum move-out`, or bring it back with `/forum move-in`.
moving-new-secret = Whoever held the game's file knows the old secret, so the dice to come have a new one.
moving-file = This file is the whole game, with every secret: show it to no player. `turnkeeper forum move-in DIR game.turnkeeper` goes on with it.
moving-arrived = The game is here. Its players' seats are played from the forum, until `/gm replace` gives each to a member. `/gm settings` sets its deadlines.
moving-needs-impartial-gm = The game's file holds the dice's secret and everyone's orders and letters, so only a GM of this game who has never had a seat may take it. `/gm appoint` can add one.
moving-wrong-file = That is not the file of a moving game. `move-out` writes one; an export will not do, as it lacks a running game's secrets.
moving-damaged = The game's file is damaged: { $why }
moving-too-large = The game is too large to move. The limits are { $size } MB and { $steps } steps.
moving-already-here = That game is already being played here.
moving-file-is-old = That file is older than the copy of the game that is kept here. Use the latest one.

## Reading a post

forum-post-empty = The post is empty, so nothing was changed.
forum-post-too-costly = The post is too much to search for orders, so nothing was changed. Put its orders under a line “Orders:”.
forum-post-taken = { $again ->
    [yes] The post of **{ $name }** replaces the earlier one.
   *[no] The post of **{ $name }**:
}
forum-read-source = “{ $source }”
forum-read = {"  "}✅ { $order }
forum-read-priced = {"  "}✅ { $order } · { $note }
forum-read-refused = {"  "}❌ { $order } · { $why }
forum-unclear = **Looks like an order, but was not understood:**
forum-unclear-line = {"  "}❓ “{ $source }” · { $why }
forum-withheld = **Neither played nor published:**
forum-more-withheld = {"  "}…and { $count } more.
forum-outside-orders = It is outside the post's marked orders.
forum-may-be-order = It may be an order, but I cannot read it as one.
forum-story-kept = **Everyone may read this, as the player's public post:**
forum-story-line = {"  "}│ { $line }
forum-no-story = Nothing of it is published.
forum-story-hint = If any of that is secret, put it in a spoiler and give the post again before the turn.
forum-private-or-story = Give --private or --story, not both.
forum-orders-dropped = ⚠️ The orders of the earlier post are dropped.
forum-orders-kept = Orders accepted: { $accepted }. Not accepted: { $refused }.
forum-no-orders = ⚠️ No order was accepted, so only standing orders will be played for this seat.
forum-move-refused = ⚠️ A move is played whole or not at all, so none of it was kept. Mend the post and give it again.
forum-no-move = ⚠️ The post has no move, so none was kept.

## The thread and the sheets

forum-seats = Players: { $names }.
forum-how-to-post = Write your post as you like, and put your orders under a line “Orders:” or in a spoiler of that name.
forum-orders-due = **Now open: { $title }.** Posts are due from: { $names }.
forum-sheet = **Private sheet: { $name } · { $title }**
forum-sheet-refusals = **Not accepted from your post** ({ $title })
forum-sheet-orders = **Already in your list**

## The command line

forum-unnamed-gm = (forum)
forum-no-game = There is no game in { $folder }. `turnkeeper forum new` begins one.
forum-folder-taken = { $folder } already has a game. Give the new one a folder of its own.
forum-folder-failed = Cannot use { $folder }, so nothing was changed: { $why }
forum-game-has-left = This game has moved to Discord. `turnkeeper forum move-in` brings it back.
forum-moved-out = { $file } is the whole game, with every secret: show it to no player. Give it to `/forum move-in` on Discord.
forum-keep-database = The folder's game.db holds every secret. Back it up, and show it to no player.
forum-files-public = For the thread:
forum-files-private = Private, each only for its player:
forum-not-posted = No post from { $names }, so the caretaker played.
forum-all-posted = Nobody is awaited. `turnkeeper forum turn` plays on.
forum-status-seat = { $name }{ $state ->
        [silent] {" "}· has not posted
        [posted] {" "}· has posted
        [computer] {" "}· computer
        [out] {" "}· out
       *[waits] {" "}· not their move
    }
forum-reason-needed = Give a reason with --reason. The players will read it.
forum-confirm = Make this change? (yes/no)
forum-yes = y yes

## In place of messages that speak of Discord

forum-orders-dropped-on-forum = ⚠️ The orders of the earlier post are dropped. To keep both, give that one with --private and this one with --story.
dice-revealed-on-forum = The dice's secret was { $secret }, and the game's seal is { $seal }. To check every roll, get export.json from the GM and run `turnkeeper verify export.json`.
drafts-restored-on-forum = The orders that were given for turn { $turn } stand, unless their players post again{ $later ->
        [yes] ; those for later turns are dropped.
       *[no] .
    }
heading-again-on-forum = **{ $game } · { $title }** opens again
orders-no-longer-hold-on-forum = The GM's correction means that some of your orders no longer hold. You can post again.
confirmed-on-forum = Done.
event-sent-on-forum = Done. Only those seats' sheets tell of it.
event-scheduled-on-forum = Done. It is secret until turn { $turn } opens.
event-failed-on-forum = ⚠️ Your event **{ $title }** did not happen: its effects no longer fit the position.
too-many-events-on-forum = { $limit } events are scheduled, which is the most.
too-few-players-on-forum = The game needs at least { $least } players and has { $have }. Give a --seat for each.
seats-are-empty-on-forum = The position also has { $names }. Give a --seat for each.
game-is-full-on-forum = These rules do not have that many seats.
someone-elses-move-on-forum = It is not this seat's move.
briefing-older-on-forum = For turn { $turn } and before, see the thread.
order-unknown-on-forum = “{ $text }” is not an order.
typed-doubt-on-forum = { $kind ->
   *[negation] Because of “{ $text }”, it is not taken as an order.
    [condition] “{ $text }” sets a condition, so it is not taken as an order. If it is one, write it alone.
    [musing] “{ $text }” sounds undecided, so it is not taken as an order. If it is one, write it alone.
    [later] “{ $text }” speaks of another turn, so it is not taken as an order. If it is for this one, write it alone.
}
