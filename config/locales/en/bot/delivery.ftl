## Messages that do not arrive whole

reduced-rejected = ✂️ Discord rejected this message as it was written, perhaps for an AutoMod rule, so part of it is left out. `/game history` and `/briefing` tell the game in full.
reduced-too-large = ✂️ Discord found this message's file too large, so it is left out.
message-unwritten = I could not write one of this game's messages. The bot's host will find why in the log, under game { $game }.
report-skipped = Discord rejected a report in every form, so the game goes on without it. Players can read it with `/game history`. Check the server's AutoMod rules.
report-unsent = { $player }, I could not send you your own report of turn { $turn }: check that your direct messages are not closed. Read it with this button or `/game history`.
review-unsent = { $player }, I could not send you the turn to review: check that your direct messages are not closed. Read it with this button or `/gm inspect`.
button-own-report = My report
trouble-removed = I have been removed from the game's server, so the game waits. It is kept: invite me again to go on with it.
trouble-given-up = I have tried for a week, and have stopped. The game is kept: `/gm resume` tries again, and `/gm move` brings it to another channel.
thread-is-private = That thread is private and I am not in it, so I could not post there. Mention me in it once, which adds me, and try again.

## Interruptions

paused-removed = { $players }: I was removed from this server, so I paused the game. Any of you can resume it.
status-paused-removed = ⏸️ The game was paused when I was removed from this server. Any player can `/game resume` it.
paused-not-installed = { $gms }: this bot no longer has the game “{ $kind }”, so it is paused with every order kept. It goes on by itself if the bot's host installs it again. `/gm end` ends it and frees the channel.
status-paused-not-installed = ⏸️ The game is paused until the bot's host installs it again.
game-not-installed = This bot no longer has the game “{ $kind }”. It is kept, and can go on if the bot's host installs it again. The GM can end it with `/gm end`, which frees the channel.
resumed-installed = The game is installed again, and goes on. Deadline: { $deadline }
deadline-after-clock = My clock was wrong, so the deadline is corrected to { $deadline }.
