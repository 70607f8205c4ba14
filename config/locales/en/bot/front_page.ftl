front-headline = **{ $text }**
front-quote = 🗨️ “{ $line }” — { $author }
button-story = Every move and roll
standing-changed = { $line } ({ $gained ->
    [yes] +
   *[no] −
}{ $change })
standing-and-detail = { $line } · { $detail }
final-standings = **Final standings**
score-source = { $source } { $points }
