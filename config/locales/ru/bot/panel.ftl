list-numbered = { $place }\. { $line }
list-bullet = • { $line }
list-item = { $item }
list-item-noted = { $item } · { $note }
list-repeated = • { $order } × { $count }
list-more = • …и ещё { $count }. Весь список — по кнопке **Переставить**.
list-reason = 💡 **{ $reason }**
list-saved = Список сохранён.
order-count = { $count } { $count ->
    [one] приказ
    [few] приказа
   *[many] приказов
}
order-kept = Поэтому приказ { $order } остался без изменений.
change-undone = ↩️ Последнее изменение отменено.
nothing-to-undo = В этой позиции отменять нечего.
warning-mended = ✅ Сделано: { $how }
orders-suggested = { $count ->
    [0] Компьютеру нечего добавить к вашему списку.
   *[other] 💡 Добавлено приказов по совету компьютера: { $count }. Кнопка **Отменить** уберёт их.
}
suggestions-are-off = В этой игре подсказка приказов выключена.
ready-closes-turn = ✅ Все готовы, ход { $turn } закрыт.
ready-too-late-to-mend = Остались предупреждения, но исправлять уже поздно:
ready-without-orders = ⚠️ Ваш список приказов пуст.
turn-has-passed = Начался ход { $turn }. Отчёт — в канале.
button-suggest = Подсказать приказы
button-undo = Отменить
button-mend = 🔧 { $how }
button-remove-refused = 🔧 Убрать невыполнимые
button-next-turn = Приказы на ход { $turn }
setting-suggestions = Кнопка «Подсказать приказы»
setting-on = вкл.
option-gm-settings-suggestions = Могут ли игроки просить компьютер подсказать приказы
select-several = { $label } (можно несколько)
help-nearest = Страницы «{ $text }» нет. Вот ближайшая по названию.
help-mentioned = Страницы «{ $text }» нет. Это слово встречается здесь: { $topics }.
suggestions-need-lists = В этой игре ходят по очереди, и кнопки «Подсказать приказы» в ней нет.
