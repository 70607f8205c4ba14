list-numbered = { $place }\. { $line }
list-bullet = • { $line }
list-item = { $item }
list-item-noted = { $item } · { $note }
list-repeated = • { $order } × { $count }
list-more = • …and { $count } more. **Reorder** shows the whole list.
list-reason = 💡 **{ $reason }**
list-saved = Your list is saved.
order-count = { $count } { $count ->
    [one] order
   *[other] orders
}
order-kept = So { $order } stays as it was.
change-undone = ↩️ Your last change is undone.
nothing-to-undo = There is no change to undo in this position.
warning-mended = ✅ Done: { $how }
orders-suggested = { $count ->
    [0] The computer has nothing to add to your list.
    [one] 💡 Added the one order that the computer would give. **Undo** takes it back.
   *[other] 💡 Added { $count } orders that the computer would give. **Undo** takes them back.
}
suggestions-are-off = Suggested orders are switched off in this game.
ready-closes-turn = ✅ Everyone is ready, so turn { $turn } is closed.
ready-too-late-to-mend = It closed with these warnings, which can no longer be mended:
ready-without-orders = ⚠️ Your list of orders is empty.
turn-has-passed = Turn { $turn } is now open. The report is in the channel.
button-suggest = Suggest orders
button-undo = Undo
button-mend = 🔧 { $how }
button-remove-refused = 🔧 Remove what will be refused
button-next-turn = Orders for turn { $turn }
setting-suggestions = The Suggest orders button
setting-on = on
option-gm-settings-suggestions = Whether players may have the computer suggest their orders
select-several = { $label } (one or more)
help-nearest = There is no page on “{ $text }”. This one has the nearest name.
help-mentioned = There is no page on “{ $text }”. It is mentioned in: { $topics }.
suggestions-need-lists = This game is played move by move, so it has no Suggest orders button.
