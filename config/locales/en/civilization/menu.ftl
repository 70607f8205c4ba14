## The first turn

menu-start-prompt = Pick one free technology; that is all for turn 1. Unsure? Take one with ⭐: it pays you every turn.
menu-row-start = Choose your free technology
menu-start = { $safe ->
    [yes] ⭐ { $tech }
   *[no] { $tech }
}
menu-started = That is all for turn 1. If you like, queue what to research next.

## The top page

menu-row-next = What next?
menu-row-pages = All orders
menu-nothing-left = Nothing pressing is left. Press Ready when you are done.
menu-move = 👣 Move
menu-research = 🔬 Research
menu-build = 🏛️ Build
menu-diplomacy = 🤝 Diplomacy
menu-more = More…
menu-converting = first converts { $spent } · { $note }

menu-claim-wealth = 💰 Take the treasure as wealth
menu-claim = 💰 Take the treasure as a technology
menu-claim-note = choose one, free
menu-assimilate = 🚩 Assimilate { $cell }
menu-found = 🏛️ Found a city at { $cell }
menu-build-army = ⚔️ Build an army at { $cell }
menu-build-fleet = ⛵ Build a fleet at { $cell }
menu-levy = ⚔️ Levy an army at { $cell }
menu-claim-all = 💰 Take all { $count } treasures as wealth
menu-assimilate-several = 🚩 Assimilate { $count } cells: { $names }
menu-found-several = 🏛️ Found cities at { $names } ({ $count })
menu-learn-several = 🔬 Research { $count } at once: { $names }
menu-raise = { $kind ->
    [fleet] ⛵ Build fleets
   *[army] ⚔️ Build armies
} at { $cell }…
menu-raise-count = ⚔️ Build { $units } at { $cell }
menu-wonders-several = 🏗️ Build { $count } more stages: { $names }
menu-raise-note = choose how many, up to { $most }
menu-row-count = How many?
menu-count-prompt = How many { $kind ->
    [fleet] fleets
   *[army] armies
} at { $cell }?
menu-count = { $units }{ $limit ->
    [hungry] {" "}⚠️ more than you can feed
    [fed] {" "}(all that you can feed)
    [most] {" "}(all that you can raise)
   *[other] {""}
}
menu-learn = 🔬 Research { $tech }
menu-queue = { $open ->
    [yes] ⏳
   *[no] 🔒
} { $tech }

menu-row-research = Research now
menu-row-queue = Queue for when you can afford it
menu-row-assimilate = Keep occupied land for good
menu-row-found = Found a city
menu-row-recruit = Raise forces

## Moving

menu-row-units = One unit
menu-row-stacks = Several units
menu-unit = 👣 Move { $unit }
menu-unit-idle = { $idle ->
    [yes] no orders yet
   *[no] holding land that is not assimilated
}
menu-unit-bound = bound for { $cell }
menu-where = Where to with { $who }?
menu-where-leaving = Where to with { $who }? ⚠️ Leaving loses { $cell }, unless you assimilate it ({ $price }).
menu-row-near = Move in this turn
menu-row-far = March over several turns
menu-row-invade = Declare war and attack
menu-destination = { $arrow } { $cell }: { $there }
menu-turns = { $turns } turns · { $note }
menu-battle = ⚔️ battle, { $chance } to win
menu-wild = gives { $gain } · risk { $risk }
menu-unseen = nobody knows what is there
menu-remembered = out of sight, as last seen
menu-undefended = enemy land with no defender
menu-open = { $wild ->
    [yes] barbarians are possible on the way
   *[no] no danger in sight
}
menu-invade = war on { $name }{ $traitor ->
    [yes] , as a traitor
   *[no] {""}
} · { $note }
menu-stay = ✋ Stay at { $cell }
menu-stay-note = calls off the move or march

menu-spread = 🧭 Send { $count } idle armies to free land
menu-fan-out = 🧭 Spread out: one army to each of { $count } cells
menu-some = ✂️ Only some of them…
menu-some-note = choose how many
menu-some-prompt = { $who }: how many of them go?
menu-rally = 🎯 Send all { $count } idle armies to…
menu-rally-note = one battle or one city
menu-rally-at = { $cell }: { $units }
menu-attack = ⚔️ Attack { $cell } with { $units }
menu-row-attack = Attack in this turn
menu-row-gather = Gather at, or march on
menu-last-arrives = { $turns ->
    [one] all arrive in this turn
   *[other] the last arrives in { $turns } turns
} · { $there }

## Diplomacy

menu-row-parties = With whom?
menu-nation = { $name }
menu-polis = { $kind } at { $cell }
menu-row-treaties = Offer a treaty
menu-row-gifts = Give something
menu-row-breaks = Break off
menu-cancel = End the { $treaty ->
    [alliance] alliance
   *[trade] trade
}
menu-war = ⚔️ Declare war

## More

menu-standing = ⏳ Standing orders
menu-standing-prompt = These carry on by themselves, even while you are away. For a march, move a unit to a far cell. Type any other condition with `/civ standing`.
menu-row-automatic = Expand by itself
menu-auto-assimilate = 🚩 Assimilate whenever I can pay
menu-row-conditions = If…, then…
menu-convert = 🔁 Convert
menu-government = 👑 Government
menu-inspire = 🎭 Inspire
menu-row-drastic = Drastic measures
menu-intrigue = 🔥 Unrest and revolt
menu-land = ☢️ Raze, scorch, bomb, clean
menu-disband = Disband
