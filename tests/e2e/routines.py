"""Short sequences that bring up the commands and buttons which chance alone would seldom reach.

A random walk starts them in any position, so every step may be refused. In a game's first turns
and in the order of `ROUTINES`, they reach everything.
"""

LONG = "So it was told. " * 240


async def own_commands(walker):
    person, _ = walker.two_players()
    await walker.use(person, await walker.say(person, "orders"), "again")
    for command in walker.own_commands():
        await walker.fill(walker.player(), command, noisy=False)


async def plan_by_touch(walker):
    person, _ = walker.two_players()
    for verb in "briefing", "map", "panel":
        shown = await walker.use(person, walker.world.posts(), verb)
    verbs = "mend", "undo", "suggest", "edit", "ready", "not-ready", "clear", "pick"
    await walker.follow(person, shown, *verbs)
    await walker.fill(person, "wonder build")
    shown = await walker.say(person, "order", text="convert 2 wealth culture")
    await walker.follow(person, shown, "arrange", "arrange", "move", "panel", "remove")


async def answer_questions(walker):
    person, other = walker.two_players()
    name = walker.name_of(other)
    asked = await walker.say(person, "order", text=f"attack {name}; attack {walker.names()[-1]}")
    await walker.follow(person, asked, "meant-too")
    asked = await walker.say(person, "order", text=f"attack {name}")
    await walker.follow(person, asked, "meant", "clear")


async def make_offers(walker):
    person, other = walker.two_players()
    for treaty, show, answer in (
        ("trade", "show", "accept"),
        ("alliance", "show-with-words", "decline"),
    ):
        shown = await walker.say(person, "order", text=f"treaty {walker.name_of(other)} {treaty}")
        await walker.use(person, shown, show)
        await walker.use(other, other.dms, answer)


async def correspond(walker):
    person, other = walker.two_players()
    to = ", ".join({walker.name_of(other), walker.names()[-1]})
    await walker.say(person, "letter", to=to, text="Dear *all*")
    for verb in "reply", "reply-all", "show-gm", "mute":
        shown = await walker.use(other, other.dms, verb)
    await walker.use(other, shown, "unmute")
    await walker.follow(person, await walker.say(person, "letters"), "letter")
    await walker.follow(person, await walker.say(person, "letters"), "letters")
    await walker.follow(gm := walker.gm(), await walker.say(gm, "letters"), "all-letters")


async def write_at_length(walker):
    person, _ = walker.two_players()
    await walker.say(person, "profile", leader="Ольга")
    await walker.say(person, "notes", text="Trust nobody")
    await walker.say(person, "roll", dice="3d6+2")
    refused = await walker.say(person, "post", text="x" * 4001)
    await walker.use(person, refused, "write-again", LONG)
    await walker.say(person, "post", text=LONG)
    turn = walker.game().turn
    await walker.say(walker.gm(), "gm narrate", text="Dust rose.")
    await walker.say(walker.gm(), "gm resolve")
    told = await walker.say(person, "game history", turn=turn)
    await walker.use(person, told, "narrative")
    await walker.use(person, told, "history")


async def petition(walker):
    (person, _), gm = walker.two_players(), walker.gm()
    await walker.say(person, "petition", text="Missionaries")
    second = await walker.say(person, "petition", text="Spies")
    await walker.use(gm, await walker.say(gm, "gm petitions"), "desk")
    await walker.use(person, second, "withdraw")
    number, *_ = await gm.complete("gm rule", "petition") or ["1"]
    terms = await walker.say(gm, "gm rule", petition=number, answer="Perhaps", chance="2d6>=8")
    await walker.use(gm, terms, "confirm")
    await walker.follow(person, await walker.say(person, "briefing"), "petition", "accept-terms")


async def schedule_and_cancel(walker):
    gm, turn = walker.gm(), walker.game().turn + 1
    event = await walker.say(gm, "gm event", title="Plague", text="Rats", turn=turn)
    await walker.use(gm, event, "confirm")
    await walker.use(gm, await walker.say(gm, "gm events"), "unschedule")
    await walker.use(gm, await walker.say(gm, "gm edit", text="set all wealth +50%"), "cancel")


async def vote(walker):
    person, other = walker.two_players()
    for motion, verb in ("draw", "vote-no"), ("pause", "vote-yes"), ("resume", "vote-yes"):
        await walker.say(person, "vote", motion=motion)
        await walker.use(other, walker.world.posts(), verb)


async def review_a_turn(walker):
    gm, (person, other) = walker.gm(), walker.two_players()
    await walker.say(gm, "gm settings", review="on")
    await walker.say(person, "ready")
    await walker.say(gm, "gm order", seat=walker.name_of(other), text="build army")
    await walker.say(gm, "gm resolve")
    await walker.follow(gm, [*walker.world.posts()[-2:], *gm.dms], "review", "publish")
    await walker.use(person, walker.world.posts(), "story")
    await walker.say(gm, "gm settings", review="off")


async def ask_around(walker):
    person, gm = walker.player(), walker.gm()
    for command in "map", "odds", "help", "settings", "game status", "game list", "game export":
        await walker.say(person, command)
    for command in "game extend", "game resume":
        await walker.say(person, command)
    await walker.say(person, "game away", turns=0)
    for command in "gm log", "gm inspect", "gm publish", "gm pause", "gm resume":
        await walker.say(gm, command)
    await walker.say(gm, "gm announce", text="Hear ye")
    asked = await walker.say(gm, "gm deadline", when="Sunday midnight UTC")
    await walker.use(gm, asked, "meant-time")
    await walker.say(gm, "gm appoint", member=gm.actor)
    await walker.fill(gm, "gm override", noisy=False)
    await walker.say(gm, "gm rollback", turn=walker.game().turn, reason="why not")


async def sleep_through_a_turn(walker):
    for _ in range(2):
        await walker.wait_for_deadline()
    await walker.use(walker.player(), walker.world.posts(), "resume")


async def change_hands(walker):
    _, other = walker.two_players()
    waiting, taker = walker.outsider(), walker.outsider()
    await walker.say(waiting, "game join")
    await walker.say(other, "game leave")
    await walker.use(waiting, walker.world.posts(), "decline-seat")
    await walker.use(taker, walker.world.posts(), "take")
    await walker.follow(waiting, await walker.say(waiting, "game join"), "take-over")
    await walker.say(walker.gm(), "gm replace", seat=walker.names()[-1])


async def go_on_holiday(walker):
    (person, _), deputy = walker.two_players(), walker.outsider()
    await walker.say(person, "holiday", until="in 3d", deputy=deputy.actor)
    await walker.world.tick()
    await walker.use(deputy, walker.world.posts(), "deputy")
    await walker.say(person, "holiday", cancel=True)


async def visit_the_club(walker):
    (person, _), gm, guest = walker.two_players(), walker.gm(), walker.outsider()
    for command in "me", "league", "profile":
        await walker.say(person, command)
    await walker.say(gm, "game invite", member=guest.actor)
    await walker.say(gm, "game spectator", member=guest.actor)
    await walker.say(guest, "map")
    await walker.say(gm, "game lobby", pitch="All welcome")


async def be_forgotten(walker):
    person = walker.rng.choice(walker.people[1:])
    await walker.say(person, "privacy", action="download")
    for verb in "keep-me", "erase-me":
        await walker.use(person, await walker.say(person, "privacy", action="erase"), verb)


async def play_from_a_forum(walker):
    gm, name = walker.gm(), walker.names()[-1]
    await walker.say(gm, "forum seat", name=name)
    await walker.say(gm, "forum post", seat=name, text="We [b]rest[/b].")
    await walker.say(gm, "forum sheet", seat=name)
    moved = (await walker.say(gm, "forum move-out")).message
    if moved.attachments:
        await walker.say(gm, "forum move-in", file=("game", walker.world.file(moved)))
        walker.find_game_again()


async def move_house(walker):
    await walker.move()


ROUTINES = (
    *(write_at_length, plan_by_touch, answer_questions, make_offers, correspond, petition),
    *(schedule_and_cancel, vote, own_commands, review_a_turn, ask_around, sleep_through_a_turn),
    *(go_on_holiday, change_hands, visit_the_club, move_house, be_forgotten, play_from_a_forum),
)
