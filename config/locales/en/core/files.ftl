## Reading a file

file-empty = The file is empty.
file-not-keys = The file should be made of lines like `key: value`.
file-encoding = Line { $line }: this is not UTF-8 or UTF-16 text. Save the file with the encoding UTF-8.
file-unprintable = Line { $line } has the control character { $code }. Remove it, or save the file as plain text.
file-tab = Line { $line } is indented with a tab. YAML needs spaces there.
file-unclosed = Line { $line }: a bracket or a quote opens here and is not closed, or a comma is missing after it.
file-syntax = Line { $line } is not valid YAML ({ $detail }). Check its indentation, and put text that has a colon or starts with a sign in quotes.
file-several-documents = Line { $line }: a second document starts here. A file may have only one.
file-duplicate-key = Line { $line }: duplicate key { $key }, already given on line { $first }. Letter case makes no difference.
file-odd-key = Line { $line }: a key must be plain text, and not a list or a mapping.
file-tag = Line { $line }: tags such as { $tag } are not supported. Put text that starts with `!` in quotes.
file-merge = Line { $line }: `<<` must be followed by an alias of a mapping.
file-unknown-alias = Line { $line }: the alias { $alias } refers to nothing that is complete above it. Put text that starts with an asterisk in quotes.
file-other-game = This file is for { $found }, but the game is { $game }.
file-which-game = Which game is this file for? Add one of these lines: { $options }.

## Limits

file-too-large = The file is too large: the most is { $limit } KiB, with any aliases written out.
file-too-deep = Line { $line }: the nesting is too deep. The most is { $limit } levels.
file-too-many-values = Line { $line }: too many keys and values. The most is { $limit }, with any aliases written out.
file-text-too-long = Line { $line }: this text is too long. The most is { $limit } characters.
file-too-many-aliases = Line { $line }: too many aliases. The most is { $limit }.
file-number-too-large = Line { $line }: the number { $text } is out of range. The limit is { $limit }.

## Keys and values

file-fault = Line { $line }, { $key }: { $why }
file-fault-no-line = { $key }: { $why }
key-misspelt = Unknown key. Did you mean { $nearest }?
key-unknown = Unknown key. The keys here are { $options }.
key-missing = { $key } is missing.
entry-misspelt = This makes a new entry. { $why } Did you mean { $nearest }?
value-invalid = “{ $text }” is not valid here: { $detail }
value-too-short = This is too short: its length must be at least { $limit }.
value-too-long = This is too long: its length must be at most { $limit }.
value-out-of-range = { $text } is out of range: it must be { $bound ->
    [gt] more than
   *[ge] at least
    [lt] less than
    [le] at most
} { $limit }.
value-wrong-kind = Expected { $expected ->
    [whole] a whole number
    [number] a number
    [switch] `true` or `false`
   *[text] text
    [list] a list, such as `[a, b]`
    [keys] keys with values, such as `{"{"}key: value{"}"}`
}, but found “{ $text }”.

## House rules

rule-changed = { $key }: { $new } instead of { $old }
rule-added = { $key } is new: { $new }
rule-removed = { $key } is removed

title-untypable = Players type a title in orders, so it may have at most { $limit } words, and no semicolon.
title-taken = “{ $text }” is already a name of { $other }.
preset-classic = Classic

## Edits

edit-number-expected = “{ $text }” should be a number such as `10`, or a change such as `+5`, `-2` or `-25%`.
