done = Done.
to-players = { $players }
from-game = **{ $game }** in <#{ $channel }>

## The lobby

game-created = **{ $game }** is open for players. Its GM is { $gm }.
named-game = { $name } ({ $kind })
how-to-join = Press **Join**, or use `/game join` to choose your name. It takes { $least ->
        [one] one player
       *[other] { $least } players
    } at least and { $most } at most; the GM can `/game add-computer`, and then `/game start`.
you-created = Your game is open. To play in it yourself, `/game join`.
schedule-is = Deadlines: { $schedule }.
next-deadlines = If a turn opened now, the next three would be { $deadlines }.
options-are = Options: { $options }.
option-chosen = { $option }: { $value }
from-a-position = It starts from the GM's own position. Seats: { $names }.
house-rules = **House rules**
player-joined = { $player } joins as **{ $name }**.
you-joined = You play **{ $name }**. I will ping you when the game starts.
computers-joined = The computer joins as { $names }.
player-left-lobby = **{ $name }** has left.
you-left = You have left the game.
you-started = The game has begun.

## Dice

dice-commitment = The dice are sealed. SHA-256 of their secret: { $commitment }
dice-revealed = The dice's secret was { $secret }, and the game's seal is { $seal }. To check every roll, take `/game export` and run `turnkeeper verify export.json`.
dice-are-open = The dice's secret was { $secret }. Its SHA-256: { $commitment }
dice-renewed = The old secret is known, so the game goes on with a new one.
chronicle-is-here = The chronicle of the whole game: download it and open it in a browser.
export-whole = The whole game. `turnkeeper verify export.json` checks it.
export-public = The game so far, with only what is public. Orders, positions and the dice's secret are added when it ends.

## The clock

deadline-is = Deadline: { $deadline }
deadline-set = The deadline is now { $deadline }.
deadline-after-delay = That report was late, so the deadline is put back to { $deadline }.
deadline-after-outage = I was offline for a while, so the deadline is put back to { $deadline }.
awaiting = Waiting for { $players }.
your-move = Your move, { $players }. Deadline: { $deadline }
reminder = { $players }: I am still waiting for you. Deadline: { $deadline }
reminder-direct = I am still waiting for you in turn { $turn }. Deadline: { $deadline }
still-on = This keeps the thread open. Turn { $turn } runs until { $deadline }.
extended = **{ $name }** takes an extension of { $span }. The deadline is now { $deadline }.
extensions-left = Done. Extensions that you have left: { $left }.
in-review = Turn { $turn } is resolved, and { $gms } may review it. It publishes itself at { $deadline }.
paused-for-fault = { $gms }: I could not resolve this turn, so the game is paused with every order kept. **Resume** tries again. If it fails again, correct the position, or ask the bot's host to look for game { $game } in the log.

## Absent people

paused-for-absence = Nobody gave orders in time, so the game is paused. { $players }: any of you can resume it.
resumed-by-return = **{ $name }** is back, and the game goes on. Deadline: { $deadline }
resumed-with-nobody = No player is left, so the computer plays on, a turn at each deadline. The next is { $deadline }.
seat-missed = { $player } has missed { $turns } turns in a row, and gets the seat back by giving an order.
seat-left = { $player } has left the game.
seat-offered = **{ $name }** is open to anyone who has had no other seat in this game. Until then the computer plays it.
seat-taken = { $player } takes over **{ $name }**.
newcomer-saw-secrets = 👁️ As a GM without a seat, { $player } could see secrets. `/gm log` lists their looks.
you-joined-late = You play **{ $name }**. `/briefing` shows where you stand.
player-returned = **{ $name }**'s player is back.
player-away = **{ $name }** is away for { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }, so the game will not wait for them.
away-set = The caretaker will play for you for { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }. Give any order to come back sooner.
welcome-back = Welcome back.
played-by-caretaker = **{ $name }** gave no orders, so the caretaker played.
played-by-away = **{ $name }** is away, so the caretaker played.

## Delivery

private-news = { $player }, there is private news for you, and your direct messages are closed. It is in your briefing and your orders.
trouble-forbidden = I am not allowed to post in the game's channel. I need View Channel, Send Messages (in a thread, Send Messages in Threads), Embed Links, Attach Files and Read Message History there. In a private thread, also mention me once, which adds me to it.
trouble-locked = The game's thread is locked, so I cannot post in it. Unlock it.
trouble-gone = The game's channel has been deleted. Use `/gm move` in another channel to bring the game there.
trouble-rejected = One of the game's messages cannot be posted. An AutoMod rule may be blocking it; if not, ask the bot's host to read the log.
trouble-unreachable = Discord is not taking my messages at the moment. There is nothing for you to fix.
trouble-holds = The game waits until its reports are seen. I keep trying for at least a week; the GM can `/gm resume` to try at once, or `/gm move` the game.
trying-again = Trying again now.

## Offers

offer-from = **{ $name }** offers: { $terms }
offer-needs-both = It is made only if both of you still order it when the turn resolves.
offer-shown = **{ $name }** has been shown your offer.

## What a GM did. These names are stored in logs and exports.

log-line = { $turn ->
        [0] Before the start
       *[other] Turn { $turn }
    }: { $what }
log-is-empty = No GM has done anything in this game.
log-override = ⚖️ GM { $by } overrode { $roll }: { $was } → **{ $result }**. Reason: { $reason }
log-secret-override = ⚖️ GM { $by } overrode a roll that not everyone may see yet. Reason: { $reason }
log-edit = ⚖️ GM { $by } edited the position: { $changes } Reason: { $reason }
log-rollback = ⚖️ GM { $by } rolled the game back to the opening of turn { $turn }, with new dice. Reason: { $reason }
log-end = ⚖️ GM { $by } ended the game. Reason: { $reason }
log-resolve = GM { $by } resolved turn { $turn } before its deadline.
log-pause = GM { $by } paused the game, with { $left } left on the clock.
log-resume = { $by } resumed the game. Deadline: { $deadline }
log-deadline = GM { $by } moved the deadline to { $deadline }.
log-order = GM { $by } gave { $count ->
        [one] an order
       *[other] { $count } orders
    } for **{ $name }**.
log-look = GM { $by }, who does not play, looked at secrets ({ $at }).
log-look-as-player = 👁️ GM { $by }, who plays **{ $name }**, looked at secrets ({ $at }).
look-inspect = by inspecting
look-review = by reviewing the turn
look-preview = by previewing a change
look-order = by trying orders for another seat
log-announce = 📣 GM { $by }: { $text }
log-narration = 📜 { $by }: { $text }
log-appoint = GM { $by } made { $player } a GM.
log-dismiss = GM { $by } removed { $player } as a GM.
log-vacate = GM { $by } freed the seat of **{ $name }**.
log-replace = GM { $by } gave the seat of **{ $name }** to { $player }.
log-move = GM { $by } moved the game to <#{ $channel }>.
log-setting = GM { $by } changed a setting. { $setting }: { $value }.

game-moved = The game is now in <#{ $channel }>.
gm-ordered = The GM gave orders for you: { $orders }
gm-edited-yours = The GM's edit changed something of yours.
no-longer-ready = { $players }: check your orders, and press Ready again.
orders-no-longer-hold = The GM's correction means that some of your orders no longer hold. They are still in `/orders`, where you can change them.
confirmed = Done. The channel has been told.
confirmed-in-review = Done. It will be announced with the turn: `/gm inspect` shows the new report, and `/gm publish` posts it.
cancelled = Nothing was changed.

setting-is = { $setting }: { $value }
setting-off = off
setting-deadline = Deadlines
setting-language = Language
setting-review = Time for review
setting-reminder = Reminder before a deadline
setting-extensions = Extensions for each player
setting-extension = Longest extension
setting-away = Turns away for each player
own-settings = Your reminders come as { $reminders }. Your language is { $language }.
