paused-as-endless = ⏸️ The computers have made { $moves } moves within an hour and the game has not ended, so it is paused. Its rules may make it endless. { $gms }: `/gm resume` lets them play on, and `/gm end` ends it.
status-paused-endless = ⏸️ Paused, because the computers do not seem to reach an end. `/gm resume` lets them play on.
list-too-costly = This list would take too much work to check, so nothing was added. Give fewer or shorter routes, or move units that stand together with one order.
request-too-costly = That would take too much work to work out. Ask about something smaller.
