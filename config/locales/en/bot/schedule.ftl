## How a schedule was understood

schedule-interval = { $length } a turn
schedule-daily = every day at { $times } ({ $zone })
schedule-weekly = on { $days } at { $times } ({ $zone })
schedule-weekday = { $day ->
   *[mon] Mondays
    [tue] Tuesdays
    [wed] Wednesdays
    [thu] Thursdays
    [fri] Fridays
    [sat] Saturdays
    [sun] Sundays
}

## Questions

duration-no-unit = { $number } of what? Write `{ $number }m` for minutes, `{ $number }h` for hours or `{ $number }d` for days.
time-missing = At what time of day? Add one, such as `20:00` or `8pm`.
time-ambiguous = Is “{ $text }” { $early } or { $late }?
date-ambiguous = In “{ $text }”, which is the day and which the month? Write it like `4 March` or `2027-03-04`.
zone-missing = In which time zone? Add one, such as `UTC`, `Europe/Moscow` or `America/New_York`.
zone-ambiguous = Which time zone is “{ $text }”? Name it by its city, for instance one of these: { $zones }.
day-missing = On which day? Name it, as in `friday 20:00`.
time-which-night = Is that { $time } in the night before that day, or in the night after it? Name the day that it falls on with { $time }, or write `23:59` for the end of a day.
date-which-week = Is that { $first } or { $second }? Write the date with the time.
deadline-later-or-at = Is that so much later, or a time of day? Write { $later } or { $at }.
deadline-is-interval = To make every turn that long, give { $text } to `/gm settings deadline`. To move this turn's deadline, write it like `in 2 days` or `+6h`.
moment-several = That names more than one moment. Which day and time do you mean?

## Refusals

time-too-long = A time or a schedule may have at most { $limit } characters.
time-impossible = “{ $text }” is not a time of day. They go from `00:00` to `23:59`.
date-impossible = The calendar has no such date.
zone-impossible = No time zone is as far from UTC as “{ $text }”.
duration-unreadable = I can't read “{ $text }” as a length of time. Write it like `36h`, `2 days` or `1d 12h`.
duration-out-of-range = That length of time must be from { $shortest } to { $longest }.
schedule-unreadable = I can't read “{ $text }” as a deadline. Give a length, such as `36h` or `2 days`, or a calendar, such as `daily 20:00 Europe/Moscow` or `mon,thu 8pm America/New_York`.
schedule-one-date = That is a single date, but every turn needs a deadline. Give a length, such as `36h`, or a calendar, such as `daily 20:00 Europe/Moscow`.
schedule-uneven = All days of a calendar have the same times. Name the days and then the times, as in `mon,thu 8:00,20:00 UTC`.
schedule-too-many-times = Too many deadlines in a day: the most is { $limit }.
moment-unreadable = I can't read “{ $text }” as a moment. Write it like `in 6h`, `tomorrow 20:00 UTC` or `2027-01-05 20:00 Europe/Moscow`.
moment-past = { $moment } has already passed.
moment-too-far = That is more than { $years } years away. Is the year right?
