## Rulesets

rules-hand-too-large = `broken_at` не может быть меньше `rounds` ({ $rounds }), иначе армии не хватит на авангард и руку.
rules-piles-too-small = Из этих отрядов выходят стопки по { $size }, а нужно больше, чем `broken_at` ({ $limit }).
rules-hero-twice = Имя «{ $hero }» занято. Каждому герою нужно своё.
tile-repeats-colour = На плитке должно быть четыре разных цвета.

## Positions and edits

position-same-names = Сторонам нужны разные имена.
position-troop-count = Карт «{ $troop }» здесь: { $count }, а по правилам их { $copies }.
position-hero-count = { $hero } должен быть ровно в одном месте, а таких мест: { $count }.
position-too-few-troops = На эту стопку не хватает отрядов: осталось { $left }.
position-favours = Милостей у стороны, считая сыгранные, не может быть больше { $limit }.
position-shame = Позор обеих сторон в сумме не может быть больше { $limit }.
position-no-army = Стороне нужны резерв и хотя бы одна передовая армия.
position-small-pile = Слишком мало карт ({ $pile }): { $count }, а нужно не меньше { $least }.
position-hand-size = Отрядов в этой руке сейчас должно быть: { $count }.
position-heroes-out = В битве у стороны один герой, в руке или на поле, а до раздачи рук — ни одного.
position-favour-without-hero = Милости лежат на поле только при выставленном герое.
position-played = Число сыгранных карт не соответствует этапу битвы и очереди хода.
position-army = `army` указывается на всех этапах битвы, кроме `army`.
position-tile = `tile` — это четыре разных цвета; его не указывают только на этапе `army`.
position-not-leading = На этапе `turn` может быть только сторона с большей суммой.
position-used-tiles = Каждая использованная плитка указывается один раз, и хотя бы одна должна остаться.
position-ending = Победитель бывает только в оконченной игре, не больше одного, и битвы в ней нет.
edit-in-battle = Атакующего можно сменить только между битвами.
no-tile = Плитка ещё не положена.
edit-not-there = Карты «{ $troop }» там нет ({ $place }).
edit-hero-unavailable = { $hero } уже на поле или принадлежит другой стороне.
