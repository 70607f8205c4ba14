## Introduction

topic-title-rules = How to play
topic-rules-goal = Lead a nation for { $turns } turns. The highest score wins: land, cities, units, victories and technologies all count.
topic-rules-turn = Each turn everyone writes a secret list of orders, and the lists resolve together. Open **My orders** and tap, or type `/order`. Press **Ready** when you are done.
topic-rules-first = **Turn 1:** pick one free technology. Nothing else happens.
topic-rules-expand = **Then expand:** build an army ({ $army }) and move it onto free land. The land is yours while the army stays. Assimilate it ({ $assimilate }) to keep it for good, and move on.
topic-rules-grow = **And grow:** found cities ({ $city }) on land that you own. They bring the wealth, science and culture for everything else.
topic-rules-more = `/briefing` says where you stand, `/odds` what an attack may cost, and `/help` finds any technology, order or rule.

## Technologies

topic-title-technologies = Technologies
topic-technologies-key = ✅ known · 🔬 you can research it now · ▫️ needs more science · 🔒 era not reached. You have { $science } science.
topic-era = **{ $era }**: { $science } science, { $points } { $points ->
    [one] point
   *[other] points
} each
topic-era-needs = { $era }. Needs { $needs }
topic-era-need = { $count } { $era }
topic-technology-row = { $mark } **{ $tech }**: { $effects }
topic-technology-does = { $effects }
topic-technology-standing = { $standing ->
    [known] You know it.
    [affordable] You can research it now: { $order }.
    [dear] You have { $science } science, which is not enough yet. To get it as soon as you can: { $queue }.
   *[closed] You have not reached its era yet.
}
topic-technology-known-by = Known by: { $names }.

## Terrain

topic-title-terrain = Terrain and land
topic-terrain-row = **{ $terrain }**: { $food } food, { $production } production
topic-terrain-sea = **Sea** yields nothing without a technology for it, and nobody can hold it.
topic-terrain-rare = A rare resource adds { $wealth } wealth: { $kinds }.
topic-terrain-occupied = You **occupy** a cell while your army stands in it, if it has no owner, or its owner is at war with you and has no army there. It pays you until the army leaves.
topic-terrain-owned = You **own** a cell once you assimilate it ({ $price }). Then it needs no army, and you can found a city on it.

## Economy

topic-title-economy = Economy
topic-economy-stocks = Wealth, science and culture are saved up. Food and production are renewed each turn, and do not carry over.
topic-economy-city = Before technologies, a city yields { $yields } a turn.
topic-economy-thing = **{ $thing }**: costs { $price }. Upkeep: { $upkeep }
topic-economy-rate = { $source } → { $target } at { $rate }:1
topic-economy-rates = You can convert { $rates }.
topic-economy-leftover = Unspent production becomes wealth at { $rate }:1 by itself.
topic-economy-shortfall = If food runs short as a turn opens, you lose your newest armies. If wealth does, you lose bombs, then your newest units.

## Movement

topic-title-movement = Movement
topic-movement-range = Without technologies an army moves { $range } { $range ->
    [one] cell
   *[other] cells
} a turn, never diagonally. A new unit can move at once.
topic-movement-route = Name the destination, and the shortest known route is taken. Name cells on the way to choose another.
topic-movement-sea = With a ship technology ({ $techs }), armies cross the sea as fast as fleets, but cannot fight there.
topic-movement-borders = Another party's land stops you, unless you are at war with it or it gives you access. So do the units of anyone who is not your ally or enemy, except on your own land.
topic-movement-steps = Nations move one cell at a time, in an order of initiative that is rolled each turn. Your units that enter a cell at the same step fight as one group.

## Battle

topic-title-battle = Battle
topic-battle-duels = Entering a cell with enemies starts a battle. The front units duel, the loser is destroyed and the winner fights on, until one side is gone.
topic-battle-chance = Strength A beats strength D with chance A ÷ (A + D): 2 against 1 wins two duels in three.
topic-battle-strength = Without technologies an army has strength { $strength }. Inspiration adds { $inspiration } for a turn, and unrest takes away { $unrest }.
topic-battle-city = In a city, each side adds its technologies for attacking or defending one. A city with no army falls without a fight.
topic-battle-allies = Allies in the cell defend together. A side with unequal units lines up at random.
topic-battle-sea = At sea only fleets duel. Armies left there without a fleet drown if the enemy has one.
topic-battle-odds = `/odds` gives the exact chance of an attack.

## Barbarians

topic-title-barbarians = Barbarians and treasure
topic-barbarians-roll = Each time you enter empty land that nobody holds, two dice decide what you find.
topic-barbarians-hostile = **{ $chance }**: barbarians of strength { $strength } give battle. If they win, they stay there until someone beats them.
topic-barbarians-peaceful = **{ $chance }**: you enter in peace.
topic-barbarians-treasure = **{ $chance }**: treasure. The cell is yours for good, and next turn you claim { $wealth } wealth or a free technology ({ $era }).

## Diplomacy

topic-title-diplomacy = Diplomacy
topic-diplomacy-war = Nations start at peace. War takes effect before anyone moves, so you can declare it and attack in one turn. It ends every treaty between you.
topic-diplomacy-treaties = Peace, alliance and trade are made when both sides order them in the same turn. Your orders are secret, so show the offer: the other side gets an Accept button.
topic-diplomacy-alliance = **Alliance:** your units share cells and defend together, and each may enter the other's land.
topic-diplomacy-trade = **Trade:** each earns { $wealth } wealth a turn for every city of the other, unless enemies or barbarians cut every road between you.
topic-diplomacy-terms = With `give` and `take` a treaty is one-way: only the taker gets the access, or earns.
topic-diplomacy-gifts = You can give anyone wealth, food, production, a technology or a cell, with no treaty.

## Polises

topic-title-polises = Polises
topic-polises-what = A polis is a neutral city that never attacks. It answers offers in the same turn, and always accepts peace. To take one, declare war, occupy it and assimilate it ({ $price }).
topic-polis = **{ $kind }**: { $traits }
topic-polis-armies = { $armies ->
    [0] no army
    [one] 1 army (strength { $strength } in defence)
   *[other] { $armies } armies (strength { $strength } in defence)
}
topic-polis-alliance = allies with one nation (its Seigneur may levy an army there each turn for { $price })
topic-polis-trade = trades with anyone
topic-polis-wealth = gives { $amount } wealth a turn to a random trade partner
topic-polis-food = gives { $amount } food a turn to the nation with the nearest city
topic-polis-status = occupying it earns the status { $status }

## Governments

topic-title-governments = Governments
topic-governments-what = You can change government once a turn, for free, if you know its technology.
topic-government = **{ $government }**: { $effects }

## Statuses

topic-title-statuses = Statuses
topic-status = **{ $status }**: { $cause }. Effect: { $effects }. { $turns ->
    [-1] It lasts the whole game.
    [0] It lasts that turn.
    [one] It lasts through the next turn.
   *[other] It lasts through the next { $turns } turns.
}
topic-status-cause = { $status ->
    [traitor] for ending a treaty and attacking that party in the same turn
    [nuclear_aggressor] for using a bomb
    [pillager] for razing a city
    [weak_leader] for being Seigneur of a polis that another nation occupies or bombs
   *[despot] for occupying a farming polis
}
topic-status-loses-culture = all culture is lost
topic-status-stops-culture = no culture income
topic-status-intrigue = unrest and revolts on your land cost { $percent }% of the usual price
topic-status-no-polis = no polis will ally with you

## Fog

topic-title-fog = Fog and secrets
topic-fog-sight = You see the cells that you hold or that your units pass through, and the eight around each.
topic-fog-kind = { $fog ->
    [private] Here the fog is **private**: you see only what you and your allies see. A cell out of sight shows what was last seen there.
    [off] Here the fog is **off**: everyone sees the whole map.
   *[shared] Here the fog is **shared**: a cell that anyone has seen stays in sight for all.
}
topic-fog-secrets = Stocks and unresolved orders are always secret. Technologies, governments, statuses, bombs, wars and treaties are public.

## Score

topic-title-score = Score
topic-score-end = The game ends after turn { $turns }, or when one nation is left. The highest score wins, and a tie is shared.
topic-score-holdings = Points for each land cell held: { $land }; city: { $city }; unit: { $unit }; bomb: { $bomb }; enemy unit destroyed: { $victory }; treaty with a polis: { $treaty }.
topic-score-techs = Points for each technology: { $eras }.
topic-score-era = { $era } { $points }
topic-score-stocks = At the end, add 1 for every { $wealth } wealth and 1 for every { $culture } culture. Until then, published scores leave these out.

## Standing orders

topic-title-standing = Standing orders
topic-standing-what = A standing order stays in your list, and adds ordinary orders to it as each turn opens, even while you are away. Remove it like any other order.
topic-standing-march = { $order } keeps units moving until they arrive.
topic-standing-queue = { $order } researches each in turn, as soon as you can pay.
topic-standing-auto = { $order } assimilates the land that you occupy whenever you have the culture. Marching armies then wait on each new cell until it is yours.
topic-standing-if = { $order } gives an order in every turn that opens with its condition true. Also: { $others }.
