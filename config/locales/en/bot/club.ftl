## /me

command-me = Your games on every server, and which of them await you
me-no-games = You are in no game at the moment. In a server, `/game list` shows those that you can join.
me-awaited = { $count ->
        [0] No game is waiting for you.
        [one] { "**" }One game is waiting for you.**
       *[other] { "**" }{ $count } games are waiting for you.**
    }
me-game = { $awaited ->
        [yes] ⏳
       *[no] •
    } **{ $game }** · { $role } · { $notes } · <#{ $channel }> [open](https://discord.com/channels/{ $server }/{ $channel })
me-as-gm = GM
me-state = { $state ->
        [lobby] waiting for players
        [paused] turn { $turn }, paused
        [review] turn { $turn }, with the GM
        [to-review] turn { $turn } awaits your review
        [awaited] turn { $turn } awaits you
        [ready] turn { $turn }, you are ready
        [away] turn { $turn }, you are away
        [deputy] turn { $turn }, your deputy plays
        [offered] turn { $turn }, any order gets your seat back
       *[running] turn { $turn }
    }
me-time-left = { $left } left
me-unread = ✉️ { $count ->
        [one] one unread letter
       *[other] { $count } unread letters
    }
me-more = And { $count } more.

## Reminders

choice-reminders-digest = one daily digest
option-settings-digest = When your daily digest comes, such as 09:00
option-settings-quiet = Hours without reminders, such as 23:00-08:00, or off
option-settings-zone = Your time zone, such as Europe/Berlin or UTC+3
digest-heading = { $count ->
        [one] Your daily digest: one game is waiting for you.
       *[other] Your daily digest: { $count } games are waiting for you.
    }
own-digest = Your digest comes at { $time } ({ $zone }), if a game awaits you.
own-quiet = Your quiet hours are { $start }–{ $end } ({ $zone }).
own-zone = Your time zone is { $zone }.
quiet-unreadable = I cannot read "{ $text }" as quiet hours. Try `23:00-08:00`, or `off`.
time-of-day-needed = "{ $text }" is not one time of day. Try `09:00`.
zone-unknown = I know no time zone "{ $text }". Try `Europe/Berlin` or `UTC+3`.

## Holidays

command-holiday = Be away from all your games between two dates
option-holiday-until = Your last day away, such as 5 January or 2027-01-05
option-holiday-from = Your first day away; by default, from now
option-holiday-deputy = Who may hold your seats, and see their secrets and letters, until you return
option-holiday-cancel = You are back, or are not going
holiday-none = You have no holiday planned. `/holiday until:` plans one.
holiday-is = Your holiday is from { $start } until { $end }.
holiday-deputy = Your deputy is { $deputy }, who is asked in each game's channel when it begins.
holiday-how = It covers all your games and costs no reliability. Wherever no deputy holds your seat, the caretaker plays, unless you give orders. `/holiday cancel:True` ends it.
holiday-needs-an-end = Say when your holiday ends, with `until`.
holiday-ends-first = That holiday would end ({ $end }) before it begins ({ $start }).
holiday-too-long = The longest holiday, in days, is { $limit }. For longer, `/game leave` lets someone else play on.
holiday-begins = 🌴 **{ $name }** is on holiday until { $until }, and the caretaker covers.
holiday-ends = { $player } is back from holiday, and plays **{ $name }** again.
holiday-of-everyone = Everyone is on holiday, so the deadline is put back to { $deadline }.
holiday-holds-turn = You are ready. A player is on holiday and the game is well ahead of its deadlines, so this turn waits for its own.
button-deputy = Hold this seat
deputy-asked = { $deputy }, you are named as deputy. If you accept, you see this seat's secrets, and so can never have another seat in this game.
deputy-cannot = The deputy, { $deputy }, may not hold a seat in this game.
deputy-holds = { $deputy } holds **{ $name }** until { $player } is back.
deputy-hands-back = { $deputy } hands **{ $name }** back to { $player }.
deputy-not-needed = That seat needs no deputy now.
deputy-is-another = Only the deputy whom its player named can hold that seat.
deputy-is-yourself = You cannot be your own deputy.
you-handed-back = You have handed the seat back.

## The archive

option-game-list-finished = Show the finished games instead
option-game-list-page = Which page of the finished games
option-game = Another game of this server, even a finished one: its number or name
archive-game = { "#" }{ $number } **{ $game }** · <#{ $channel }> · { $began ->
        [yes] ended in turn { $turn }
       *[no] cancelled
    } · created { $created }
archive-how = Finished games. `/game export`, `/game history`, `/gm log` and `/game rematch` take one's number as `game`.
archive-is-empty = There is no finished game to show.
archive-more = `/game list finished:True page:{ $page }` shows earlier ones.
archive-hint = `/game list finished:True` shows the finished games.
archive-no-such-game = This server has no game "{ $text }" whose channel you can see.
archive-which-game = Several games have that name. Give the number of one: { $numbers }.
export-is-here = The whole game is attached too, for `turnkeeper verify`.

## The league

command-league = This server's table of players
option-league-game = Only this game; by default, all together
option-profile-member = Whose record to show; by default, yours
league-title = League: { $game }
league-all-games = all games
league-is-empty = No game has been counted here yet.
league-column-player = Player
league-column-rating = Rating
league-column-games = Games
league-column-wins = Wins
league-column-reliability = On time
league-unknown-player = (unknown)
league-alt = { $title }. Place, player, rating, games, wins, reliability: { $rows }
league-rules =
    Ratings (OpenSkill) compare the people who began a game: winners first, then by score, and last whoever left.
    • Computers and forum seats are not rated, nor counted as opponents.
    • A substitute gets the game and its win, but no rating. A deputy plays for the seat's owner.
    • A draw is a shared first place, but no win.
    • A game that a GM or a vote ended counts only if it has winners.
    • Reliability ("On time") is the share of turns given on time. Announced absence costs nothing.
record-is = { $player } on this server. Games: { $games }. Wins: { $wins }. Reliability: { $turns }.
record-rating = Rating: { $points }, in place { $place } of the `/league`.
reliability-unknown = no turns yet
reliability-is = { $percent }% ({ $given } of { $due } on time)

## The lobby

command-game-lobby = Change the lobby's pitch, rules or admission (GM)
option-pitch = A few words to tell players what this game is about
option-access = Who may join
option-game-lobby-name = A new name for the game
option-game-lobby-reliability = The least reliability to join, in percent; 0 for any
option-game-lobby-seats = How many seats make it full
option-game-lobby-auto_start = Start by itself when it is full
option-game-lobby-takeovers = Whether a latecomer may take over a computer's seat
option-game-lobby-preset = Another set of rules
option-game-lobby-rules = A new YAML file of house rules, or a position
choice-access-open = anyone
choice-access-invitation = only those who are invited
command-game-invite = Invite someone to play, or keep them out (GM)
option-member = Who
option-game-invite-remove = Keep them out instead
setting-access = Who may join
setting-least-reliability = Least reliability, in percent
setting-seats = Seats
setting-auto-start = Starting when full
setting-takeovers = Taking over a computer's seat
log-pitch = GM { $by } wrote the pitch: { $text }
log-invite = GM { $by } invited { $player } to play.
log-keep-out = GM { $by } closed the game to { $player }.
lobby-is-open = Anyone may join.
lobby-by-invitation = Joining is by the GM's invitation.
lobby-least-reliability = Joining needs a reliability of { $least }%, or no record yet.
lobby-starts-when-full = It starts by itself when it is full. Seats: { $seats }.
lobby-takeovers = { $allowed ->
        [yes] A latecomer may take over a computer's seat.
       *[no] Nobody may take over a computer's seat.
    }
lobby-player = • **{ $name }** · { $player } · reliability: { $reliability }
lobby-seat = • **{ $name }** · { $who }
lobby-expected = • **{ $name }** · kept for { $player }, who has yet to confirm
by-invitation-only = This game is by invitation. Ask its GM: { $gms }.
not-reliable-enough = This game needs a reliability of { $least }%, and yours is { $own }%. Its GM can still invite you.
removed-from-game = The GM removed you from this game, and only their invitation lets you back.
keep-out-has-a-seat = { $player } has a seat. `/gm replace` removes them from it.
seats-are-the-positions = The position decides how many seats there are.
seats-out-of-range = The number of seats must be from { $least } to { $most }.
rules-need-the-file = This game's own rules file was not kept. Attach it again as `rules`, with your change.
role-is-full = That list is full: it holds { $limit } at most.

waiting-joined = { $why } You are number { $place } on the waiting list, which is asked first. `/game leave` takes you off it.
waiting-left = You are off the waiting list.
waiting-list = Waiting list: { $players }.
waiting-asked = { $player }, a seat is free, and you are first on the waiting list.
waiting-asked-next = { $player }, you are next, from { $time } or when those before you pass.
waiting-then-anyone = Anyone else may have it from { $time }.
seat-is-kept = The waiting list is asked first. You may have that seat from { $time }, if it is still free.
takeover-offer = Or take over a computer's seat now:
computer-replaced = { $player } takes over **{ $name }** from the computer.
button-pass = Pass
nothing-to-decline = No seat is being kept for you.

command-game-rematch = Open a lobby with a finished game's settings and seats
rematch-opened = The rematch is open. Each player confirms their seat with its button.
rematch-asked = { $by } calls a rematch. { $players }: your seats are kept. Will you play?
rematch-too-soon = That game is not over yet.
rematch-not-yours = Only a game's players and GMs can call its rematch.
rematch-unconfirmed = These seats are not confirmed yet: { $names }. `/gm replace` frees one.
button-confirm-seat = Confirm my seat
button-decline-seat = Not this time

## Spectators

command-game-spectator = Let someone see everything. They can never take a seat (GM)
option-game-spectator-remove = Stop showing it to them
log-spectator = 👁️ GM { $by } admitted { $player } as a spectator, who sees everything and can never take a seat.
log-spectator-dismissed = GM { $by } ended the spectating of { $player }, who still can never take a seat.
spectator-how = `/map` and `/game history` show a spectator the whole game. Players' letters stay private.
spectators-are = Spectators, who see everything: { $players }.
spectator-has-a-seat = { $player } has a seat in this game, and so cannot be a spectator.
spectator-already = { $player } is a spectator already.
not-a-spectator = { $player } is not a spectator.
spectator-gets-no-seat = { $player } has been a spectator of this game, and so can never take a seat in it.

## Help

page-club-title = The club: your games, holidays and the league
page-club =
    `/me` shows your games on every server, also in a direct message.
    `/holiday` covers all of them between two dates, and can name a deputy. `/settings` has a daily digest and quiet hours.
    `/league` is this server's table, and `/profile` a player's record.
    `/game list finished:True` is the archive, and `/game rematch` plays a finished game again.
    A GM runs a lobby with `/game lobby` and `/game invite`, and admits a spectator with `/game spectator`.
