moment-opening = Начало хода { $turn }
moment-end = Конец хода { $turn }
moment-dated = { $when } · { $year }

map-part = { $first }–{ $last } из A1–{ $end }
map-private = Каждая нация видит только свою карту

map-sign-plains = равнина
map-sign-forest = лес
map-sign-mountains = горы
map-sign-desert = пустыня
map-sign-tundra = тундра
map-sign-sea = море
map-sign-unseen = не разведано
map-sign-remembered = по памяти
map-sign-owned = владения
map-sign-occupied = оккупация
map-sign-city = город
map-sign-military = военный полис
map-sign-trade = торговый полис
map-sign-farming = фермерский полис
map-sign-rare = редкий ресурс
map-sign-radioactive = радиация
map-sign-army = армия
map-sign-fleet = флот
map-sign-barbarians = варвары
map-sign-numbers = ваш отряд
map-sign-move = прошлый поход
map-sign-battle = битва
map-sign-captured = смена хозяина
map-sign-bomb = бомба
map-sign-plan = ваш план

map-area-outside = Клетки { $cell } нет на карте: она идёт от A1 до { $last }.
map-area-unseen = На вашей карте нет ни земель, ни отрядов нации { $name }.
map-area-misspelt = На вашей карте нет «{ $text }». Может быть, { $guess }?
map-area-unknown = На вашей карте нет «{ $text }». Назовите клетку (`C4`), два угла (`A1-F6`), нацию или город.

map-alt = { $title }: карта от { $first } до { $last }, известно клеток: { $known }.
map-alt-realm = { $name }: клеток — { $land }, отрядов — { $units }, города: { $cells }.
map-alt-nation = { $name }: клеток — { $land }, отрядов — { $units }.
map-alt-bombs = Бомбы: { $cells }.
map-alt-captures = Сменили хозяина: { $cells }.
map-alt-battles = Битвы: { $cells }.
map-alt-plans = Ваши цели: { $cells }.
map-alt-polises = Полисы: { $cells }.
map-alt-barbarians = Варвары: { $cells }.
map-alt-more = { $cells } и ещё { $more }
