command-privacy = What is kept about you: read it, download it or erase it
option-privacy-action = What to do
choice-privacy-show = show what is kept, and why
choice-privacy-download = download my data
choice-privacy-erase = erase my data

privacy-kept =
    { "**" }What I keep, and why**
    • Your Discord id, seats, orders and attendance, to run your games.
    • Your display name beside what you do or write, so that a game's record says who did it.
    • Your posts, letters, petitions and notes, to deliver and show them.
    • Your results, ratings and reliability, for each server's league, and the games that you watch, wait for, or are invited to or removed from.
    • Your holiday, your deputy, your `/settings`, your client's language and the id of our direct messages, to write to you.
    I read no chat, only commands and buttons. Whoever hosts me can read all that I keep.
privacy-finished-kept = Finished games are kept until the host deletes them.
privacy-finished-deleted = A finished game is deleted after { $days ->
        [one] one day
       *[other] { $days } days
    }.
privacy-removed-kept = If I am removed from a server, its games pause and are kept.
privacy-removed-deleted = If I am removed from a server, its games pause, and are deleted after { $days ->
        [one] one day
       *[other] { $days } days
    }.
privacy-choices = `/privacy action:download` gives you a copy, and `/privacy action:erase` erases it.
privacy-out-of-reach = Erasure cannot reach messages already posted, files already downloaded, the host's backups, or your name in what other people wrote.
privacy-host = To reach the host: { $contact }
privacy-host-unknown = To reach the host, ask the server's owner who runs this bot.
privacy-policy = The host's privacy policy: { $url }
privacy-download = What I keep about you. Orders that were played are in each game's `/game export`.
privacy-erase =
    { "**" }Erase your data, on every server?** This cannot be undone.
    Your id, your Discord name, your settings and all that you wrote are removed. You leave your games, your seats are offered to others, and you are a GM no more. Your moves stay in each game, with nothing that says who made them.
privacy-erased = Your data is erased. Games that you were in: { $games }.
privacy-names-kept = These seats keep their names, as their games' dice or rules depend on them: { $names }. The host can delete those games with their server's.
erased-person = (erased)
no-gm-left = This game has no GM now. Anyone who may manage the server can act as one, and `/gm appoint` another.
