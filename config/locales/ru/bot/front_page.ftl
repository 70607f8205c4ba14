front-headline = **{ $text }**
front-quote = 🗨️ «{ $line }» — { $author }
button-story = Все ходы и броски
standing-changed = { $line } ({ $gained ->
    [yes] +
   *[no] −
}{ $change })
standing-and-detail = { $line } · { $detail }
final-standings = **Итоги**
score-source = { $source } { $points }
