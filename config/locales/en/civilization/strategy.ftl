suggestion-reason = { $step ->
    [start] A good technology to start with
    [treasure] Claim your treasure
    [assimilate] Keep the land that your armies occupy
    [government] This government suits your plans best
    [research] The most useful technology for its price
    [treaties] Treaties that would pay
    [intrigue] Turn your culture against the enemy
    [recruit] More units, to take land and guard it
    [found] More cities bring more of everything
    [wonder] A wonder is worth its price
    [clean] Make radioactive land yield again
    [inspire] Better odds in the coming battles
    [convert] Put spare resources to use
   *[move] Send each unit where it gains most
}
