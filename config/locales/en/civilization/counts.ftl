unit-count = { $count } { $kind ->
    [fleet] { $count ->
        [one] fleet
       *[other] fleets
    }
   *[army] { $count ->
        [one] army
       *[other] armies
    }
}
numbered = no. { $numbers }
purchase-several = Building { $units }
option-build-army-count = How many, if more than one
option-build-fleet-count = How many, if more than one
help-build-several = The same, for up to { $limit } at once and { $most } in a turn. If you cannot pay for them all, none is built.
too-many-raised = At most { $limit } units can be raised in a turn.
range-expected = “{ $text }” is not a range of units. Put the lower number first, as in `10-13`.
all-needs-cell = After “all” comes the cell where the units stand, as in `move all I4 to I5`.
numbers-not-all = Name the units by their numbers here, as in `1,2` or `10-13`.
no-units-there = You have no units at { $cell }.
room-for-fewer = You may keep { $most } units, so there is room for only { $room } more.
note-units-at = { $count } units at { $cell }
units-at = { $units } at { $cell }
units-in-city = { $units } ({ $city })
units-out-of = { $units }, of { $there } there
some-of = { $items } and { $more } more
group = { $kind ->
    [raise] ⚔️ Raise { $items }
    [research] 🔬 Research { $items }
    [assimilate] 🚩 Assimilate { $items }
    [found] 🏛️ Found { $count ->
        [one] a city
       *[other] cities
    } at { $items }
    [wonder] 🏗️ Work on { $items }
    [convert] 🔁 Convert { $items }
    [move] 👣 Move { $items }
    [march] 🥾 March { $items }
   *[other] • { $items }
}
group-route = { $count ->
    [1] { $cell } → { $to }
   *[other] { $units } { $cell } → { $to }
}
