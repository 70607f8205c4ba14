## Text boxes

box-post = A post in character
box-post-label = Everyone will read this
box-letter = A private letter
box-letter-label = Your letter
box-reply = A reply
box-reply-label = Your letter
box-notes = Your notes on this game
box-notes-label = Only you can read them
box-petition = A petition to the GM
box-petition-label = What do you want to do?
box-offer = Words to go with your offer
box-offer-label = They arrive with the offer
box-order = Orders
box-order-label = One order on each line
box-is-old = That text box is too old, so nothing was sent. Give the command again.
text-is-kept = Here is what you wrote:
text-not-saved = That could not be saved.
button-write-again = Edit and try again
too-many-in-an-hour = You have reached the limit of { $limit } { writings } in an hour. You can go on at { $until }.
too-many-in-a-game = You have reached the limit of { $limit } { writings } in one game.
writings = { $kind ->
    [post] posts
    [letter] letters
    [petition] petitions
    [roll] rolls
    [profile] changes of name
   *[other] votes
}

## Profiles and posts

command-profile = See or change your nation's name and its leader's
option-profile-name = Your nation's name. It can change only before the start
option-leader = The name of your leader, under which you post and write letters
command-post = Speak to everyone, in character
option-post-text = What you say. Leave it out for a text box
bold = **{ $name }**
leader-of = **{ $leader }** ({ $name })
leader-is = Its leader is **{ $leader }**.
status-leader = { $leader } · { $who }
profile-is = You are { $character }.
profile-new-leader = **{ $name }** has a new leader: **{ $leader }**.
profile-changed = { $before } is now { $now }.
name-is-fixed = Your nation's name can no longer change, but your leader's can. The GM can rename a nation with `/gm edit`.
no-seat-named = Name a seat: { $names }.
post-by = 💬 { $character }
post-is-up = Your post is in the channel.

## Letters

command-letter = Write privately to one or more players
option-letter-to = Seats or leaders, with commas between
option-letter-text = Your letter. Leave it out for a text box
option-letter-anonymous = Do not sign it
command-letters = Read your letters
option-letters-with = Only those to and from this seat
option-game-create-letters = Who may read the players' letters. It cannot change after the start
option-gm-settings-letters = Who may read the players' letters. Only before the start
setting-letters = Letters
choice-letters-private = private
choice-letters-published = published at the end
choice-letters-off = off
letters-private = Letters are private: a GM can read them only by a look that everyone sees in `/gm log`.
letters-published = Letters are published when the game ends, with the names of anonymous writers.
letters-off = Letters are off in this game.
letters-are-off = Letters are off in this game. `/post` speaks to everyone.
letters-are-fixed = Who may read letters cannot change after the start.
letter-to-yourself = That is your own seat. `/notes` is for writing to yourself.
letter-anonymous = Anonymous
letter-no-sender = **Anonymous**
letter-sent-unsigned = { $character }, anonymously,
letter-heading = ✉️ { $character } to { $to } · turn { $turn }
letter-is-new = { $heading } · **new**
letter-sent = { $anonymous ->
    [yes] Your letter to { $to } is sent, unsigned.
   *[no] Your letter to { $to } is sent.
}
letter-to-computer = The computer plays { $names }, and reads no letters. Whoever takes the seat will find yours.
letter-muted = Letters from { $name } will not reach you any more. The writer is not told.
letter-unmuted = Letters from { $name } reach you again. `/letters` has those that you missed.
letter-not-muted = That sender is not muted.
letter-shown-to-gm = The GM has been shown that letter.
letter-is-shown =
    🚩 **{ $name }** shows the GM a letter:
    { $heading }
letters-of = **Letters of { $name }**
letters-of-all = **Everybody's letters.** Your look is in `/gm log`.
letters-none = There are none yet. `/letter` writes one.
letters-unread = ✉️ { $count ->
        [one] 1 unread letter
       *[other] { $count } unread letters
    }: `/letters`
letters-unread-more = Unread letters that are not on this page: { $count }.
look-letters = by reading the players' letters
select-letter = Open a letter: reply, mute or show to the GM
button-letters = Letters
button-read-letters = Read their letters
button-letters-earlier = Earlier
button-letters-later = Later
button-reply = Reply
button-reply-to = Reply to { $name }
button-reply-all = Reply to all
button-mute = Mute
button-unmute = Unmute { $name }
button-show-gm = Show to the GM

## Offers

button-decline = Decline
button-decline-from = Decline { $name }
button-offer-words = Offer to { $name } with words
offer-declined = **{ $name }** declines your offer: { $terms }
you-declined = You have declined, and **{ $name }** has been told.
computer-accepts = **{ $name }** accepts: { $terms }. It is made when the turn resolves, if you still order it.
computer-declines = **{ $name }** declines for now: { $terms }

## Notes

command-notes = Your private notepad for this game
option-notes-text = A line to add. Leave it out to read and edit the notepad
notes-saved = Saved. `/notes` opens your notepad.
notes-emptied = Your notepad is empty.

## Public rolls

command-roll = Roll the game's own dice in public
option-roll-dice = Such as 3d6+2
option-roll-reason = What the roll is for
roll-made = 🎲 Roll { $number }, by { $by }: { $dice } gives { $faces } → **{ $total }**
roll-made-for = 🎲 Roll { $number }, by { $by }: { $dice } gives { $faces } → **{ $total }**. For: { $reason }
throw-unreadable = I cannot read “{ $text }” as dice. Write them as in `d20`, `2d6` or `3d6+2`.
throw-too-large = A roll takes from 1 to { $dice } dice, each with 2 to { $sides } sides.
verify-public-roll = Public roll { $number }, in turn { $turn }, is not what the dice give.

## Votes

command-vote = Put something to the players' vote
option-vote-motion = What to decide
option-vote-to = The seat to concede to, or the new GM: a seat or a mention
choice-motion-draw = draw: all who are still in share the game
choice-motion-concede = concede: give the game to one seat
choice-motion-end = end: stop with no winner
choice-motion-pause = pause: stop the clock
choice-motion-resume = resume: restart the clock, whatever the GM says
choice-motion-gm = new GM
motion-draw = agree on a draw
motion-concede = concede the game to **{ $name }**
motion-end = end the game with no winner
motion-pause = pause the game
motion-resume = get the game moving again
motion-gm = make { $player } the only GM
vote-heading = 🗳️ **{ $name }** calls a vote to { $motion }.
vote-for = For: { $names }
vote-against = Against: { $names }
vote-needs = { $everyone ->
        [yes] It needs everyone who is still playing
       *[no] It needs a majority of those who are still playing
    }, by { $until }.
vote-passed = The vote has passed.
vote-failed = The vote has failed.
vote-counted = { $yes ->
        [yes] You voted for it.
       *[no] You voted against it.
    } You can change your vote until it is decided.
vote-is-closed = That vote is over. `/vote` calls another.
vote-needs-a-seat = The computer is playing your seat. Give any order to take it back, and then vote.
vote-takes-no-to = Only `concede` and a new GM take `to`.
vote-which-gm = Say who should be the GM, with `to`: mention them, or name their seat.
concede-to-whom = Say who wins, with `to`: { $names }.
concede-to-yourself = The computer does not concede.
button-yes = Yes
button-no = No
log-vote = 🗳️ The players voted to { $motion }.
clock-is-overruled = The players have voted to keep the game moving, so it cannot be held back that way. `/vote` can pause it.
clock-overruled = No GM can hold this turn back, and a GM who plays can hold back no later one.
paused-by-vote = The players voted for this pause, and `/vote` can end it. If it still lasts at { $until }, any player can resume the game.
status-paused-vote = The game is paused by the players' vote.

## How a game ended

option-gm-end-winners = Who won: seats, with commas between
ended-by-gm = The GM ended the game early.
ended-by-draw = The players agreed on a draw: { $names }.
ended-by-concede = The players conceded the game.
ended-by-end = The players voted to end the game, with no winner.
