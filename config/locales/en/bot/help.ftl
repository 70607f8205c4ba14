help-title = **{ $title }**
help-order = { $usage }: { $help }
help-usage = { $usage }
help-orders = All orders
help-orders-how = Type them in `/order`, with `;` between. `/help` with an order's name explains it.
help-see-also = See also: { $topics }
help-no-game = There is no game in this channel. `/game create` starts one of these:
help-game = **{ $game }**: { $about }
help-more = `/help` with a topic finds any order or rule. Try `orders`, `deadlines`, `role-play`, `club`, `gm` or `dice`.

page-playing-title = How to play
page-playing =
    `/game join` takes a seat, and the GM's `/game start` begins.
    `/orders` opens your private panel, where everything can be done with buttons. `/order` takes orders as text.
    There, **Undo** takes back the last change to your list, and some games have **Suggest orders**.
    `/briefing` says where you stand, `/map` shows the board, and `/odds` the chances of an attack.
    Where everyone moves at once, the turn resolves at the deadline, or as soon as all are `/ready`.
    `/game status` shows who is awaited, and `/game history` earlier turns.
page-deadlines-title = Deadlines and absence
page-deadlines =
    A deadline is a duration (`36h`, `2 days`) or a calendar (`daily 20:00 Europe/Moscow`, `mon,thu 8pm America/New_York`).
    You get one reminder. `/settings` chooses a ping or a direct message.
    Orders count even if you are not ready. With none, a cautious caretaker plays for you.
    `/game extend` puts the deadline back, and `/game away` lets the game go on without you, both within an allowance.
    After two missed turns in a row your seat is offered to others. Until someone takes it, any order brings you back.
    If everyone misses a turn the game pauses, and any player can `/game resume` it.
page-role-play-title = Role-play and votes
page-role-play =
    `/profile` names your leader. `/post` speaks to everyone, `/letter` to some in private, and `/letters` reads your mail. Leave the text out for a text box.
    `/petition` asks the GM for what no rule covers. You see any cost and the odds before you agree.
    `/notes` is your own notepad, and `/roll` rolls dice in public.
    `/vote` can agree on a draw, concede, end, pause or resume the game, or choose a new GM.
    The GM answers with `/gm petitions` and `/gm rule`, and tells the story with `/gm event` and `/gm narrate`.
page-gm-title = The GM's commands
page-gm =
    `/gm override` changes a roll, `/gm edit` the position, and `/gm rollback` goes back to an earlier turn. Each shows its effect and waits for Confirm.
    `/gm resolve`, `/gm deadline`, `/gm pause` and `/gm resume` work the clock.
    `/gm settings` sets deadlines, allowances and review mode, in which you see each turn before you `/gm publish` it.
    `/gm order` and `/gm replace` cover for a player. `/gm inspect` shows all secrets.
    There are also `/gm announce`, `/gm appoint`, `/gm move` and `/gm end`.
    Everything that a GM does is in `/gm log`, which anyone may read.
page-dice-title = Checking the dice
page-dice =
    Every roll comes from one secret. Its hash is posted when the game is created, and the secret when it ends.
    Then `/game export` gives the whole game, and `turnkeeper verify export.json` works out every roll and every turn again, and lists what the GM changed.
    That proves that nobody chose or changed a roll unannounced. It does not prove that the bot's host never read the secret.
