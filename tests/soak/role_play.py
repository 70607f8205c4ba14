"""Letters, rulings and votes. Each answer that says "done" is noted, for the audit."""

from bot.games.press import petitions
from bot.reports.message import Tag
from tests.soak.audit import Deed
from tests.stand_in.games import ALICE, BOB, GM, PLAYERS


class RolePlay:
    def __init__(self, stand_in, games, match):
        self.stand_in, self.games, self.match = stand_in, games, match

    async def write_letter(self):
        text = f"Letter {self.match.game_id}-{len(self.match.deeds)}-end"
        sending = self._command(ALICE, "letter", to=PLAYERS[BOB], text=text)
        await self._do(Deed("letter", "is sent", text), sending)

    async def get_ruling(self):
        """It goes on from wherever the last kill left the petition."""
        if not self._petition():
            sending = self._command(ALICE, "petition", text="I send missionaries north.")
            await self._do(Deed("petition", "is with the GM"), sending)
        if (petition := self._petition()) and petition.state == "waiting":
            terms = {"petition": str(petition.number), "answer": "Perhaps.", "chance": "2d6>=8"}
            preview = await self._command(GM, "gm rule", **terms)
            await preview.text()
            await self._press(Deed("terms", "has your terms"), GM, [preview.answer], "confirm")
        if (petition := self._petition()) and petition.state == "offered":
            accepting = Deed("ruling", "terms were accepted")
            await self._press(accepting, ALICE, self._posted(ALICE), "accept-terms")

    async def vote_down_a_draw(self):
        await self.stand_in.ask(self.match.place, ALICE, "vote", motion="draw")
        posted = self._posted(self.match.place.channel)
        await self._press(Deed("vote-closed", "has failed"), BOB, posted, "vote-no")

    def _petition(self):
        with self.games.open_game(self.match.game_id) as game:
            return next(iter(petitions.open_petitions(game)), None)

    def _posted(self, channel):
        return [message.body for message in self.stand_in.channels[channel]]

    def _command(self, user_id, command, **options):
        return self.stand_in.send(self.match.place, user_id, command, **options)

    async def _press(self, deed, user_id, bodies, verb):
        """The latest such button of this game, if it has been delivered."""
        rows = (row for body in bodies for row in body.get("components") or ())
        tags = (Tag.read(part.get("custom_id", "")) for row in rows for part in row["components"])
        own = [tag for tag in tags if tag and (tag.game, tag.verb) == (self.match.game_id, verb)]
        if own:
            await self._do(deed, self.stand_in.press(self.match.place, user_id, str(own[-1])))

    async def _do(self, deed, sending):
        self.match.deeds.append(deed)
        deed.interaction = await sending
        await deed.interaction.text()
