## How a schedule was understood

schedule-interval = { $length } на ход
schedule-daily = каждый день в { $times } ({ $zone })
schedule-weekly = по { $days } в { $times } ({ $zone })
schedule-weekday = { $day ->
   *[mon] понедельникам
    [tue] вторникам
    [wed] средам
    [thu] четвергам
    [fri] пятницам
    [sat] субботам
    [sun] воскресеньям
}

## Questions

duration-no-unit = { $number } — чего? Напишите `{ $number } мин`, `{ $number } ч` или `{ $number } дн`.
time-missing = В котором часу? Добавьте время, например `20:00` или `8 вечера`.
time-ambiguous = «{ $text }» — это { $early } или { $late }?
date-ambiguous = Где в «{ $text }» день, а где месяц? Напишите так: `4 марта` или `2027-03-04`.
zone-missing = В каком часовом поясе? Добавьте его, например `МСК`, `UTC` или `Asia/Yekaterinburg`.
zone-ambiguous = Какой часовой пояс значит «{ $text }»? Назовите его по городу, например: { $zones }.
moment-several = Здесь названо больше одного момента. Какие день и время вы имеете в виду?

## Refusals

time-too-long = Слишком длинная запись времени: знаков может быть не больше { $limit }.
time-impossible = «{ $text }» — не время суток. Оно бывает от `00:00` до `23:59`.
date-impossible = Такой даты нет в календаре.
zone-impossible = «{ $text }»: так далеко от UTC часовых поясов нет.
duration-unreadable = Не могу прочесть «{ $text }» как длительность. Напишите так: `36 ч`, `2 дня` или `1 д 12 ч`.
duration-out-of-range = Такая длительность не подходит: минимум — { $shortest }, максимум — { $longest }.
schedule-unreadable = Не могу прочесть «{ $text }» как срок хода. Укажите длительность, например `36 ч` или `2 дня`, или расписание, например `ежедневно 20:00 МСК` или `пн,чт 20:00 Europe/Berlin`.
schedule-one-date = Это одна дата, а срок нужен каждому ходу. Укажите длительность, например `36 ч`, или расписание, например `ежедневно 20:00 МСК`.
schedule-uneven = Время во все дни расписания одно и то же. Назовите сначала дни, потом время: `пн,чт 8:00,20:00 МСК`.
schedule-too-many-times = Слишком много сроков в день: можно не больше { $limit }.
moment-unreadable = Не могу прочесть «{ $text }» как момент времени. Напишите так: `через 6 ч`, `завтра 20:00 МСК` или `2027-01-05 20:00 Europe/Moscow`.
moment-past = Это время уже прошло: { $moment }.
moment-too-far = До этой даты больше { $years ->
    [one] { $years } года
    [few] { $years } лет
   *[many] { $years } лет
}. Год указан верно?
