## The figures, charts and warnings of `simulate`

pace-second-era-turn = Первая технология эпохи «{ $second }», ход
pace-last-era-turn = Первая технология эпохи «{ $last }», ход
pace-all-technologies-turn = Кто-то знает все технологии, ход
pace-winner-technologies = Технологий у победителя
pace-largest-late-stock = Наибольший запас после хода { $late }
pace-hoard-share-of-winning-score = Доля запасов в очках победителя
pace-cities-per-held-cell = Городов на занятую клетку
pace-most-units = Наибольшее число отрядов у державы
pace-late-orders = Приказов державы за ход, после хода { $half }
pace-late-cities-taken = Городов, отнятых у держав после хода { $half }
pace-last-turn = Последний ход партии
pace-wonders-built = Чудес к концу игры

chart-technologies = Наибольшее число технологий
chart-stock = Наибольший запас
chart-cities = Наибольшее число городов
chart-units = Наибольшее число отрядов
chart-orders = Приказов у державы
chart-wonders = Построено чудес

pace-warning-technologies = Все технологии изучены к ходу { $turn } из { $turns }, и выбирать в науке нечего. Поднимите `science` в `eras`.
pace-warning-era-early = Эпоха «{ $era }» наступает на ходу { $turn } из { $turns }, ещё до середины игры.
pace-warning-era-never = В большинстве партий никто не доходит до эпохи «{ $era }». Снизьте её `science` или добавьте ходов в `turns`.
pace-warning-hoard = { $share } очков победителя — непотраченные запасы. Добавьте то, что стоит купить, например `wonders`, или поднимите `score.wealth_per_point`.
pace-warning-cities = Города стоят на { $share } занятых клеток, и место выбирать не приходится. Попробуйте `city_spacing` или `city_price_rise`.
pace-warning-units = Число отрядов у одной державы доходит до { $count }: человеку с ними не управиться. Попробуйте `unit_limit`.
pace-warning-orders = Во второй половине игры приказов за ход — { $count }: человеку это в тягость.
pace-warning-short = Большинство партий кончается к ходу { $turn } из { $turns }.
pace-warning-peace = В большинстве партий после хода { $turn } города не переходят из рук в руки.
pace-warning-no-wonders = В большинстве партий к концу нет ни одного чуда. Возможно, они слишком дороги.
