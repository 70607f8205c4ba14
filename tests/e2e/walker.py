"""People who do anything at all, at random."""

from datetime import timedelta
from random import Random

from discord import AppCommandOptionType as OptionType
from sqlmodel import select

from bot.games.open_game import Status
from bot.reports.message import Tag
from bot.reports.text.voice import Voice
from bot.store.tables import Game
from engines.core.phrases import Typed
from engines.core.referee import write_list
from tests.e2e import invariants
from tests.e2e.harness import DAY, HOUR, Answer, components_of
from tests.e2e.routines import ROUTINES

NAMES = ("Rome", "New France", "Русь", "😀" * 32, "国" * 32, "*_`@everyone", "Ж" * 32, "No")
NOISE = (";", "zzz", "1", "A1", "😀" * 50, "-1", "Rome", " ")
SPANS = (timedelta(minutes=1), HOUR, 7 * HOUR, 19 * HOUR, DAY, DAY, 8 * DAY)
SETTINGS = {
    "review": ("on", "6h", "off"),
    "deadline": ("2d", "12h", "daily 20:00 Europe/Moscow"),
    "reminder": ("1h", "3d"),
    "extensions": (0, 5),
    "away": (0, 9),
    "language": ("en", "ru"),
}
LOOKS = ("orders", "briefing", "map", "odds", "help", "game status", "game history", "game list")
FAULTS = ((500, 0), (429, 0), (403, 50013), (403, 50007), (404, 10003))


class Walker:
    def __init__(self, world, seed):
        self.world, self.rng = world, Random(seed)
        self.people = [world.gm, world.alice, world.bob, world.carol, world.person("dave")]
        self.channels = [world.channel, world.guild.create_text_channel("annex")]
        self.answers = []
        self.trail = []
        self.reached = set()
        """Each command as `/name`, and the verb of each button, select and text box."""
        self.game_id, self.secrets = 1, invariants.Secrets(world)
        for person in self.people:
            person.locale = self.rng.choice(["en-US", "ru"])
        self.commands = commands_of(world)

    def open_game(self):
        return self.world.open_game(self.game_id)

    def game(self):
        return self.world.game(self.game_id)

    def find_game_again(self):
        """A game that comes back from a forum has a new number."""
        with self.world.service.database.reading() as session:
            self.game_id = max(session.exec(select(Game.id).where(Game.salt == self.salt)))

    async def begin(self, game, **options):
        rng, world = self.rng, self.world
        await self.say(world.gm, "game create", game=game, **options)
        names = rng.sample(NAMES, 3)
        for person in rng.sample(self.people[:4], rng.randint(1, 3)):
            await self.say(person, "game join", name=names.pop())
        for _ in range(rng.randint(0, 3)):
            await rng.choice([self.attend, self.rule, self.look, self.press_some, self.fill_in])()
        for _ in range(rng.choice([1, 1, 2, 7])):
            await self.say(world.gm, "game add-computer")
        await self.say(world.gm, "game add-computer")
        await self.say(world.gm, "game start")

    async def begin_in_order(self, game, **options):
        """Two people and a computer if there is room, under a GM who has no seat."""
        world = self.world
        await self.say(world.gm, "game create", game=game, **options)
        await self.use(world.gm, world.posts(), "preset")
        await self.say(world.gm, "game lobby", takeovers=True)
        await self.use(world.alice, world.posts(), "join")
        await self.say(world.bob, "game join", name="Русь")
        await self.say(world.gm, "game add-computer")
        await self.say(world.gm, "game start")

    async def step(self, intervention=None):
        weights = {
            self.play: 10, self.ready: 5, self.press_some: 12, self.look: 3, self.attend: 3,
            self.fill_in: 4, self.rule: 4, self.correct: 5, self.wait: 5, self.mishap: 1,
            self.speak: 4, self.tell_story: 4, self.routine: 5,
        }  # fmt: skip
        with self.open_game() as game:
            self.secrets.note_what_is_public(game)
            self.salt = game.row.salt
            if game.row.status == Status.OVER and game.row.steps:
                weights[self.correct] = 80
            elif game.row.status == Status.PAUSED:
                weights[self.resume] = 5
            head, steps = game.row.head, game.row.steps
            lists = {c.number: (c.user_id, c.orders) for c in game.seats if c.present and c.orders}
        intervention = intervention or self.rng.choices(list(weights), list(weights.values()))[0]
        await intervention()
        with self.open_game() as game:
            invariants.check_the_way_forward(game)
            if (game.row.head, game.row.steps) != (head, steps) or intervention == self.correct:
                self.secrets.check(game)
            if intervention in (self.ready, self.wait, self.rule) and game.engine.simultaneous:
                invariants.check_lists_were_played(game, head, lists)

    # What people do

    async def say(self, person, command, /, **options):
        self.trail.append(f"{person.actor.name}: /{command} {options!s:.200}")
        self.reached.add(f"/{command}")
        return self.keep(person, await person(command, **options))

    def keep(self, person, answer):
        self.trail.append(f"    {answer.text[:200]!r}")
        self.answers += [(person, message) for message in answer.messages if message.components]
        return answer

    def anyone(self):
        return self.rng.choice(self.people)

    def player(self):
        with self.open_game() as game:
            awaited = {seat.user_id for seat in game.seats if seat.awaited and not seat.ready}
        likely = [person for person in self.people if person.id in awaited]
        return self.rng.choice(likely) if likely and self.rng.random() < 0.85 else self.anyone()

    def gm(self):
        gms = self.game().gms
        likely = [person for person in self.people if person.id in gms]
        return self.rng.choice(likely) if likely else self.anyone()

    def gm_or_impostor(self):
        return self.gm() if self.rng.random() < 0.95 else self.anyone()

    def two_players(self):
        """Anyone stands in for those who are lacking."""
        with self.open_game() as game:
            return sorted(self.people, key=lambda person: not game.seat_of(person.id))[:2]

    def outsider(self):
        self.people.append(self.world.person(f"guest{len(self.people)}"))
        return self.people[-1]

    def name_of(self, person):
        with self.open_game() as game:
            return seat.name if (seat := game.seat_of(person.id)) else NAMES[0]

    def names(self):
        with self.open_game() as game:
            return game.names or NAMES

    def seat(self):
        return self.rng.choice(self.names())

    async def routine(self):
        await self.rng.choice(ROUTINES)(self)

    def good_orders(self, game, seat, language="en"):
        if not (seat and seat.awaited):
            return self.rng.choice(NOISE)
        engine, say = game.engine, Voice(language, game.engine, game.names).plain
        orders = engine.computer(game.view(seat.number), self.rng, engine.levels[-1])
        texts = write_list(engine, game.names, orders)
        return "; ".join(say(Typed(text)) for text in texts) or ";"

    async def play(self):
        person = self.player()
        with self.open_game() as game:
            text = self.good_orders(game, game.seat_of(person.id), person.locale[:2])
        await self.give(person, "order", text=text)

    async def give(self, person, command, **options):
        steps = self.game().steps
        answer = await self.say(person, command, **options)
        if answer.text.startswith(("✅ Move made", "✅ Ход сделан")):
            assert self.game().steps > steps

    async def resume(self):
        await self.say(self.rng.choice([self.gm(), self.player()]), "game resume")

    async def ready(self):
        await self.say(self.player(), "ready")

    async def press_some(self):
        for _ in range(self.rng.randint(1, 3)):
            if live := [pair for pair in self.messages() if pair[1].components]:
                await self.press(*self.rng.choice(live))

    def messages(self):
        """Some messages, old or new, each with someone who can see it."""
        posts = self.world.posts
        match self.rng.choice(["answer", "answer", "answers", "new", "old", "direct"]):
            case "answer":
                return self.answers[-1:]
            case "answers":
                return self.answers
            case "new":
                return [(self.player(), post) for post in posts()[-2:]]
            case "old":
                return [(self.anyone(), post) for c in self.channels for post in posts(channel=c)]
        return [(owner, message) for owner in self.people for message in owner.dms[-2:]]

    async def use(self, person, shown, verb, text=None):
        """Press the latest control with that verb in an answer or some messages, if any."""
        for message in reversed(shown.messages if isinstance(shown, Answer) else shown or ()):
            for part in components_of(message):
                if verb_of(part) == verb and not part.get("disabled"):
                    return await self.press(person, message, part, text)
        return None

    async def follow(self, person, shown, *verbs):
        """Each on the answer to the one before."""
        for verb in verbs:
            shown = await self.use(person, shown, verb) or shown
        return shown

    async def press(self, person, message, part=None, text=None):
        enabled = [
            each for each in components_of(message) if verb_of(each) and not each.get("disabled")
        ]
        part = part or self.rng.choice(enabled)
        label = part.get("label") or self.rng.choice(part["options"])["label"]
        self.reached.add(verb_of(part))
        self.trail.append(f"{person.actor.name}: [{label}] {part['custom_id']}")
        answer = await person.click(message, label, part)
        if answer.result.modal:
            with self.open_game() as game:
                text = text or self.good_orders(game, game.seat_of(person.id))
            self.reached.add(verb_of(answer.result.modal))
            answer = await person.submit(answer, text, on=message)
        return self.keep(person, answer)

    async def look(self):
        await self.say(self.player(), self.rng.choice([*LOOKS, "game export", "gm log"]))

    async def attend(self):
        command, options = self.rng.choice(
            [
                ("game join", {}),
                ("game join", {}),
                ("game leave", {}),
                ("game away", {"turns": self.rng.randint(0, 2)}),
                ("game extend", {}),
                ("game resume", {}),
                ("settings", {"reminders": "dm"}),
            ]
        )
        await self.say(self.anyone(), command, **options)

    async def suggested(self, person, command, option, **filled):
        typed = self.rng.choice([""] * 12 + ["a", *NOISE[:2]])
        values = list(await person.complete(command, option, typed, **filled))
        return self.rng.choice(values if values and self.rng.random() < 0.9 else NOISE)

    async def fill_in(self):
        """Any command, with whatever its options offer."""
        other = self.rng.choice(list(self.commands))
        command = self.rng.choice([*self.own_commands(), "order", "help", other])
        if command not in ("gm move", "forum move-in", "forum move-out", "game rematch"):
            await self.fill(self.player(), command)

    def own_commands(self):
        with self.open_game() as game:
            return [name for name in self.commands if name.startswith(f"{game.engine.command} ")]

    async def fill(self, person, command, noisy=True):
        options, filled = self.commands[command], {}
        for option in options:
            if option.get("required") or (noisy and self.rng.random() < 0.4):
                filled |= await self.value_for(person, command, option, filled)
        if any(option["name"] == "text" for option in options):
            filled.setdefault("text", self.rng.choice(NOISE))
        await self.give(person, command, **filled)

    async def value_for(self, person, command, option, filled):
        rng, name = self.rng, option["name"]
        if option.get("autocomplete"):
            return {name: await self.suggested(person, command, name, **filled)}
        if option.get("choices"):
            return {name: rng.choice(option["choices"])["value"]}
        values = {
            OptionType.string: NOISE,
            OptionType.integer: [option.get("min_value", 1)],
            OptionType.boolean: [False, True],
            OptionType.user: [each.actor for each in self.people],
        }.get(OptionType(option["type"]))
        return {name: rng.choice(values)} if values else {}

    async def rule(self):
        rng, gm, name = self.rng, self.gm_or_impostor(), self.seat()
        setting = rng.choice([*SETTINGS, "review", "review"])
        with self.open_game() as game:
            seat = game.seat_named(name) if game.seats else None
            text = rng.choice([self.good_orders(game, seat), *NOISE[:1]])
        command, options = rng.choice(
            [
                *[("gm settings", {setting: rng.choice(SETTINGS[setting])})] * 2,
                *[("gm resolve", {}), ("gm resume", {})] * 2,
                ("gm pause", {}),
                ("gm publish", {"narration": "Dust rose."}),
                ("gm deadline", {"when": rng.choice(["in 2h", "3d", "mon 8pm UTC", "zzz"])}),
                ("gm replace", {"seat": name}),
                ("gm replace", {"seat": name, "player": self.anyone().actor}),
                ("gm order", {"seat": name, "text": text}),
                ("gm inspect", rng.choice([{}, {"seat": name}])),
                ("gm announce", {"text": "Hear ye"}),
                ("gm appoint", {"member": self.anyone().actor, "remove": rng.random() < 0.3}),
            ]
        )
        await self.give(gm, command, **options)

    async def correct(self):
        rng, gm, game = self.rng, self.gm_or_impostor(), self.game()
        kind = rng.choices(["override", "edit", "rollback", "end"], [6, 4, 3, 0.3])[0]
        for _ in range(3):
            options = {"reason": "why not"}
            if kind == "override":
                roll = options["roll"] = await self.suggested(gm, "gm override", "roll")
                options["result"] = await self.other_result(gm, roll)
            elif kind == "edit":
                options["text"] = await self.edit(gm)
            elif kind == "rollback":
                options["turn"] = max(game.turn - rng.choice([-1, 0, 0, 1, 1, 2, game.turn - 1]), 0)
            preview = await self.say(gm, f"gm {kind}", **options)
            if preview.message.components:
                if rng.random() < 0.85:
                    await self.confirm(gm, preview)
                break

    async def speak(self):
        rng, text = self.rng, self.rng.choice([*NOISE, "**Hear**\n\n> ye"])
        motion = rng.choices(["pause", "resume", "gm", "concede", "draw"], [2, 3, 2, 1, 0.3])[0]
        command, options = rng.choice(
            [
                *[("petition", {"text": text})] * 3,
                ("post", {"text": text}),
                ("letter", {"to": self.seat(), "text": text, "anonymous": rng.random() < 0.5}),
                ("letters", {}),
                ("profile", {"leader": rng.choice(NAMES)}),
                ("roll", {"dice": "2d6"}),
                ("vote", {"motion": motion} | ({"to": self.seat()} if motion == "gm" else {})),
            ]
        )
        await self.say(self.player(), command, **options)

    async def tell_story(self):
        rng, gm = self.rng, self.gm()
        await self.say(gm, rng.choice(["gm petitions", "gm petitions", "gm events"]))
        command, options = "gm event", {"title": rng.choice(NAMES), "text": "Lo"}
        turn = self.game().turn + 1
        extras = {"effects": await self.edit(gm), "to": self.seat(), "turn": turn}
        if petitions := list(await gm.complete("gm rule", "petition")):
            command, options = "gm rule", {"petition": rng.choice(petitions), "answer": "So be it"}
            extras = {"success": await self.edit(gm), "chance": "1d6>2", "public": True}
        options |= {key: value for key, value in extras.items() if rng.random() < 0.6}
        preview = await self.say(gm, command, **options)
        if any(":confirm:" in part["custom_id"] for part in components_of(preview.message)):
            await self.confirm(gm, preview)
        for person in self.people:
            for message in person.dms[-1:]:
                for part in components_of(message):
                    if ":accept-terms:" in part["custom_id"]:
                        self.keep(person, await person.click(message, part["label"]))

    async def other_result(self, gm, roll):
        words = (await self.suggested(gm, "gm override", "result", roll=roll)).split(" ")
        faces = all(len(word) == 1 for word in words)
        return " ".join(self.rng.choice(words) if faces else word for word in words)

    async def edit(self, gm):
        text = self.rng.choice(list(await gm.complete("gm edit", "text")) or NOISE)
        for _ in range(4):
            _, *longer = await gm.complete("gm edit", "text", f"{text.strip()} ") or [None]
            text = self.rng.choice(longer or [text])
        return self.rng.choice([text, text, f"{text} 2"])

    async def confirm(self, gm, preview):
        self.keep(gm, await gm.click(preview, components_of(preview.message)[0]["label"]))

    async def wait(self):
        span = self.rng.choice(SPANS)
        self.trail.append(f"{span} passes")
        await self.world.wait(span)

    async def mishap(self):
        rng, world = self.rng, self.world
        kind = rng.choice(["fault", "fault", "move", "restart"])
        self.trail.append(kind)
        if kind == "fault":
            status, code = rng.choice(FAULTS)
            method, path = rng.choice([("POST", "messages"), ("PATCH", "messages/*")])
            times = rng.randint(1, 4)
            world.env.inject_error(
                method, f"/channels/*/{path}", status=status, code=code, times=times
            )
        elif kind == "move":
            await self.move()
        else:
            await world.restart(rng.choice(SPANS))

    async def move(self):
        world = self.world
        [other] = (channel for channel in self.channels if channel is not world.channel)
        await self.say(self.gm(), "gm move", at=other)
        world.channel = other if self.game().channel_id == other.id else world.channel

    async def wait_for_deadline(self):
        left = (self.game().deadline or self.world.now) - self.world.now
        await self.world.wait(max(left, timedelta(0)) + timedelta(seconds=1))


def verb_of(part):
    tag = Tag.read(part.get("custom_id", ""))
    return tag and tag.verb


def commands_of(world):
    """Each command's full name, and its options, as they were sent to Discord."""
    [payload] = [request.json for request in world.env.http_requests if request.method == "PUT"]
    return dict(leaves(payload))


def leaves(commands, path=""):
    for command in commands:
        name, options = f"{path}{command['name']}", command.get("options") or []
        if options and options[0]["type"] in (1, 2):
            yield from leaves(options, f"{name} ")
        else:
            yield name, options
