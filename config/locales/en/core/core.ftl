turn-title = Turn { $turn }
fact-score = { $name }: score
percent = { $value }%
edit-unsupported = This game has no positions to edit.
edit-unknown = “{ $text }” is not an edit. The forms are: { $forms }.
odds-unsupported = This game has no odds to show.

## Names

name-empty = A name needs at least one visible character.
name-too-long = A name may have at most { $limit } characters.
name-semicolon = A name cannot hold a semicolon, because that separates orders.

## Reading orders

word-misspelt = I don't know “{ $text }”. Did you mean { $nearest }?
word-unknown = I don't know “{ $text }”. Choose from { $options }.
number-expected = “{ $text }” should be a whole number from { $low } to { $high }.
too-many-items = That list is too long: the most is { $limit }.
order-too-long = An order may have at most { $limit } characters.
order-unknown = “{ $text }” is not an order. `/help` lists them.
order-incomplete = Something is missing. It goes like this: { $usage }.
order-extra-words = I don't know what to do with “{ $text }”. It goes like this: { $usage }.
order-no-form = { $why } It goes like this: { $usage }.

## Fixed rolls

roll-impossible-total = { $roll } is rolled on { $die }, which gives { $low } to { $high }. It cannot be “{ $result }”.
roll-impossible-option = { $roll } cannot be “{ $result }”. Choose from { $options }.
roll-impossible-faces = { $roll } cannot be “{ $result }”. Name a face for each die ({ $dice } in all), from { $faces }.
roll-impossible-order = { $roll } cannot be “{ $result }”. List these, first to last, with commas between: { $options }.
