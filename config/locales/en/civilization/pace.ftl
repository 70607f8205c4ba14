## The figures, charts and warnings of `simulate`

pace-second-era-turn = First { $second } technology, turn
pace-last-era-turn = First { $last } technology, turn
pace-all-technologies-turn = Somebody knows every technology, turn
pace-winner-technologies = Technologies that the winner knows
pace-largest-late-stock = Largest stock after turn { $late }
pace-hoard-share-of-winning-score = Hoard's share of the winning score
pace-cities-per-held-cell = Cities per held cell
pace-most-units = Most units of one nation
pace-late-orders = A nation's orders in a turn, after turn { $half }
pace-late-cities-taken = Cities taken from other nations after turn { $half }
pace-last-turn = The game's last turn
pace-wonders-built = Wonders standing at the end

chart-technologies = Most technologies known
chart-stock = Largest stock
chart-cities = Most cities of one nation
chart-units = Most units of one nation
chart-orders = A nation's orders
chart-wonders = Wonders standing

pace-warning-technologies = Too soon: every technology is known by turn { $turn } of { $turns }, so research is no choice. Raise the `science` of `eras`.
pace-warning-era-early = The { $era } era comes in turn { $turn } of { $turns }, before half time.
pace-warning-era-never = In most games nobody reaches the { $era } era. Lower its `science`, or add `turns`.
pace-warning-hoard = { $share } of the winning score is an unspent hoard. Add something worth buying, such as `wonders`, or raise `score.wealth_per_point`.
pace-warning-cities = { $share } of the held cells are cities, so where to build is no choice. Try `city_spacing` or `city_price_rise`.
pace-warning-units = One nation gets { $count } units, too many for a person to move. Try `unit_limit`.
pace-warning-orders = Late in the game a nation gives { $count } orders a turn, which is a chore for a person.
pace-warning-short = Most games are over by turn { $turn } of { $turns }.
pace-warning-peace = In most games no city changes hands after turn { $turn }.
pace-warning-no-wonders = In most games no wonder stands at the end. They may cost too much.
