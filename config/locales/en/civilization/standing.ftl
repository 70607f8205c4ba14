command-standing = Orders that carry on by themselves
command-standing-march = Move units over several turns
command-standing-queue = Research these as soon as you can
command-standing-assimilate = Assimilate whenever you can pay
command-standing-if-enemy = Act when an enemy is near a cell
command-standing-if-stock = Act when you have enough of something
command-standing-if-war = Act while at war with someone
command-standing-if-holding = Act while you hold a cell
option-techs = In order, with commas between
option-order = The order to give then
option-standing-assimilate-cell = Only this cell

help-march = The units move on every turn until they arrive, going round borders and enemies where they can. They halt for the turn at each cell named. A later march replaces this one; a plain move diverts them for one turn.
help-queue = Researches up to { $limit } technologies in this order, each as soon as you have the science. One whose era is closed is passed over until it opens.
help-auto-assimilate = Assimilates the cells that you occupy whenever you can pay ({ $price } each), or only the cell named. A marching army waits on such a cell until it is yours.
help-if-enemy = Gives the order in every turn that opens with an enemy nation's unit in sight within { $near } cells, or within its own range if that is longer. Barbarians and polises never move, so they do not count.
help-if-stock = Gives the order in every turn that opens with at least that much of the resource.
help-if-war = Gives the order in every turn that opens with you at war with that nation or polis.
help-if-holding = Gives the order in every turn that opens with you holding the cell.

note-march = { $turns ->
    [0] calls off the march
    [one] arrives in this turn
   *[other] about { $turns } turns on the road
}
note-queue = next: { $tech }, for { $price }
note-queue-closed = waits until its era opens
note-auto-assimilate = whenever you have { $price }; marches wait for it
note-condition = { $met ->
    [yes] true now; checked again as each turn opens
   *[no] not true now; checked as each turn opens
}

auto-assimilate-sea = { $cell } is sea, and only land can be assimilated.
then-not-an-order = After “then” comes one ordinary order, not a standing one. { $why }
