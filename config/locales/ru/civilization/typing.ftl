typed-no-such-units = { $found ->
    [0] Такого отряда у вас нет.
   *[other] Таких отрядов у вас только { $found }.
} Назовите отряды по номерам.
typed-other-unit = Под этим номером — { $unit }. Проверьте номер.
typed-off-map = Из { $cell } этот путь ведёт за край карты.
typed-no-conversion = Такого обмена нет. Ресурс: { $target }.
