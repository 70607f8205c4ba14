## Help

pacing-and = { $first } { $second }
pacing-city-spacing = A new city must be at least { $steps } steps from every city that you know of, polises included.
pacing-city-price = Each city that you hold after the first makes the next one dearer by { $rise }.
pacing-unit-limit = You can raise armies and fleets until you have { $base } in all{ $each ->
    [0] {""}
   *[other] , plus { $each } for each city that you hold
}.
pacing-research = A technology gets cheaper with each rival who knows it: { $percent }% off when all do.
pacing-your-price = Rivals know it, so it costs you only { $price }.
pacing-technology-row = { $row } (for you: { $price })

## Briefing

pacing-units = Units: { $units }, of a limit of { $most }.
pacing-next-city = Your next city costs { $price }.

## Refusals

found-too-near = { $cell } is too near the city at { $city }. Cities stand at least { $steps } steps apart.
unit-limit-reached = Your limit on units is { $most }, and you will have { $units }. { $each ->
    [0] Disband one first.
   *[other] Each further city raises it by { $each }. Or disband a unit first.
}
