## Help

pacing-and = { $first } { $second }
pacing-city-spacing = Новый город должен стоять не ближе { $steps } { $steps ->
    [one] шага
    [few] шагов
    [many] шагов
   *[other] шагов
} от любого известного вам города или полиса.
pacing-city-price = Каждый ваш город, кроме первого, повышает цену следующего. Надбавка: { $rise }.
pacing-unit-limit = Предел числа армий и флотов: { $base }{ $each ->
    [0] {""}
   *[other] {" "}и ещё { $each } за каждый ваш город
}.
pacing-research = Технология дешевеет с каждым соперником, который её знает: на { $percent }%, если её знают все.
pacing-your-price = Её знают соперники, поэтому цена для вас ниже: { $price }.
pacing-technology-row = { $row } (для вас: { $price })

## Briefing

pacing-units = Отрядов: { $units }, предел: { $most }.
pacing-next-city = Цена следующего города: { $price }.

## Refusals

found-too-near = Клетка { $cell } слишком близко к городу в { $city }. Между городами нужно не меньше { $steps } { $steps ->
    [one] шага
    [few] шагов
    [many] шагов
   *[other] шагов
}.
unit-limit-reached = Ваш предел числа отрядов: { $most }, а будет их { $units }. { $each ->
    [0] Сначала распустите один.
   *[other] Каждый новый город поднимает его на { $each }. Можно и распустить отряд.
}
