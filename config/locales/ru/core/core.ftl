turn-title = Ход { $turn }
fact-score = { $name }: очки
percent = { $value }%
edit-unsupported = В этой игре нельзя править позицию.
edit-unknown = «{ $text }» — не правка. Возможны: { $forms }.
odds-unsupported = В этой игре нет расчёта шансов.

## Names

name-empty = В названии нужен хотя бы один видимый знак.
name-too-long = Название слишком длинное: знаков может быть не больше { $limit }.
name-semicolon = В названии не может быть точки с запятой: она разделяет приказы.

## Reading orders

word-misspelt = Не знаю слова «{ $text }». Может быть, { $nearest }?
word-unknown = Не знаю слова «{ $text }». Варианты: { $options }.
number-expected = Вместо «{ $text }» нужно целое число от { $low } до { $high }.
too-many-items = Список слишком длинный: можно не больше { $limit }.
order-too-long = Приказ слишком длинный: знаков может быть не больше { $limit }.
order-unknown = «{ $text }» — не приказ. Список приказов есть в `/help`.
order-incomplete = Чего-то не хватает. Образец: { $usage }.
order-extra-words = Не понимаю, к чему здесь «{ $text }». Образец: { $usage }.
order-no-form = { $why } Образец: { $usage }.

## Fixed rolls

roll-impossible-total = { $roll } — это бросок { $die }, от { $low } до { $high }. «{ $result }» выпасть не может.
roll-impossible-option = { $roll }: «{ $result }» выпасть не может. Варианты: { $options }.
roll-impossible-faces = { $roll }: «{ $result }» выпасть не может. Назовите грань каждого кубика (всего { $dice }) из таких: { $faces }.
roll-impossible-order = { $roll }: «{ $result }» выпасть не может. Перечислите по порядку через запятую: { $options }.
