typed-no-such-units = { $found ->
    [0] You have no such unit.
   *[other] You have only { $found } of those.
} Name units by their numbers.
typed-other-unit = That does not fit { $unit }. Check the number.
typed-off-map = From { $cell }, that leads off the map.
typed-no-conversion = That cannot be converted to { $target }.
