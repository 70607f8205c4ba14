demo-needs-extra = The demo needs the “demo” extra. In Turnkeeper's folder, run: pip install ".[demo]"
demo-cannot-listen = The page cannot be served on port { $port } ({ $why }). Choose another with --port.
demo-cannot-start = The game could not be started: { $why }
demo-is-stuck = The game is stuck in turn { $turn }: it could not be resolved.
demo-interrupted = Stopped before the end of the game.

demo-is-open = { $game } is waiting for you on an offline Discord (seed { $seed }). Open this address:
demo-how-to-stop = Ctrl-C stops it. The game is not kept.
demo-welcome = 👋 **Welcome! This is the real bot on an offline Discord.** You are { $visitor }, the GM, and you play against the computer.
demo-first-simultaneous = **First type `/orders`** in the box below, and choose with its buttons. Then `/ready` ends your turn. `/help` explains the rest.
demo-first-in-turn = **First type `/orders`** in the box below, and move with its buttons. `/help` explains the rest.
demo-as-gm = As GM, try `/gm override` on a roll, or `/gm deadline` with `1m` to see a deadline pass.
demo-in-character = To play in character, try `/post`, `/letter`, `/petition` and `/gm event`.
demo-switch = The arrow beside the box sends a command. “Viewing as”, at the top, shows what the onlooker { $friend } sees.
demo-direct-message = ✉️ **Direct message** (shown here because the demo has one channel)

demo-playing = Playing { $game } on an offline Discord, with seed { $seed }.
demo-progress = { $title } · { $scores }
demo-override-reason = to show how a roll is overridden
demo-saved = In { $folder }: transcript.md, chronicle.html, export.json and each turn's picture.
demo-transcript = { $game }: a demo game with seed { $seed }
demo-transcript-note = The real bot ran on a simulated Discord, and the people are simulated too. Messages that the bot edited are shown as they stood at the end.
demo-private-answer = The private answer

demo-scene-leader = Aurelia the Bold
demo-scene-title = A comet
demo-scene-event = A star with a *burning tail* hangs over every camp for nine nights.
demo-scene-post = The comet points at our enemies. We want **peace**, but we read the sky.
demo-scene-letter = Pay no heed to my speech. I will not lift a hand against *you*.
demo-scene-petition = I send my astrologers abroad, to say that the comet favours me.
demo-scene-answer = If they are believed, the world will call you the Chosen.
