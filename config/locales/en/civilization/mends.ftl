## What a warning proposes, where no single order does it

mend-fewer = raise { $count } { $count ->
    [one] army
   *[other] armies
} fewer
mend-disband = disband the { $count } least needed
mend-assimilate = assimilate the land that you leave
mend-assimilate-several = assimilate { $count } cells
mend-keep-land = { $unpaid ->
    [no] assimilate them
   *[yes] { $paid ->
        [yes] assimilate some and guard the rest
       *[no] leave an army on each
    }
}
mend-call-off = call off the march to { $goal }
mend-spread = send them to free land

## Why an order will not do what it seems to

note-march-barred = ⚠️ will be stopped short of { $cell } by { $name }
warning-march-barred = ⚠️ The march to { $goal } has no way round: { $name } will stop it short of { $cell }.
trade-idle = { $why ->
    [cities] earns nothing that you can see: you know of no city of theirs
   *[route] earns nothing while barbarians or enemies cut every route between your cities
}
trade-earned-nothing = 🐪 Trade earned nothing. It needs a city of the partner's, and a route to it that is free of barbarians and of either side's enemies.
