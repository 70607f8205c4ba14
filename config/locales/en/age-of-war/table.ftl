centre = Centre
whole-clan = clan { $clan }
holdings = { $held }
holdings-none = no castles

## The story

story-attacker = **{ $name }** attacks.
event-first-player-chosen = **{ $name }** goes first.
event-siege-laid = **{ $name }** lays siege to **{ $castle }** (chance { $chance }).
event-line-filled = { $dice } → { $castle }: { $line }
event-die-dropped = { $dice } → drops a die
event-attack-failed = Too few dice are left. **{ $name }** takes nothing.
event-attack-failed-roll = { $dice } → not enough. **{ $name }** takes nothing.
event-castle-taken = 🏯 **{ $name }** takes **{ $castle }**.
event-castle-stolen = 🏯 **{ $name }** takes **{ $castle }** from **{ $loser }**.
event-clan-united = 🎌 **{ $name }** unites the **{ $clan }** clan, now safe and worth { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
event-game-ended = The centre is empty. **{ $names }** { $count ->
        [1] wins
       *[other] share the win
    }.
event-castle-given = The GM gives **{ $castle }** to **{ $name }**.
event-castle-returned = The GM returns **{ $castle }** to the centre.
event-dice-set = The GM sets the dice to { $dice }.
event-target-set = The GM makes **{ $castle }** the target, with { $lines } filled.
event-target-cleared = The GM clears the target.
event-turn-given = The GM gives the turn to **{ $name }**.
event-player-renamed = The GM renames **{ $old }** to **{ $new }**.

## What there is to decide

situation-dice = 🎲 **{ $name }** has rolled { $dice }
situation-target = Target **{ $castle }**, still to fill: { $lines } (chance { $chance }).
situation-last-castle = **{ $castle }** is the last castle in the centre: taking it ends the game.
row-fill = Fill a line
row-siege = Siege: play the whole turn
row-drop = Drop a die
row-queue = Queue a target
choice-fill = { $castle }: { $line } · { $chance }
choice-drop = Drop a die · { $chance }
choice-drop-open = Drop a die (then { $chance } for { $castle })
choice-siege = Siege { $castle } · { $chance }
choice-queue = { $castle } · { $chance }
queue-empty = Queue a target, and your turn is played as soon as it comes.
queue-holds = Your queue: { $castles }.
prospect = { $chance } · { $prize }
prize-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
prize-stolen = from { $name }
prize-clan = unites { $clan }
prize-ending = { $wins ->
        [yes] wins the game
       *[no] ends the game in defeat
    }

## Odds and briefing

odds-now = Chances for **{ $name }** with these dice and best play:
odds-next-turn = Your chances in a fresh turn, with best play:
odds-castle = • **{ $castle }** { $prospect }
odds-move = • { $move }
odds-fresh = **{ $castle }** ({ $lines }) in a fresh turn: { $centre } from the centre, { $stolen } from a player.
briefing-score = You have { $points ->
        [one] { $points } point
       *[other] { $points } points
    } ({ $held }). Castles left in the centre: { $centre }.
briefing-your-clan = You need only **{ $castle }** to unite the { $clan } clan, worth { $points }.
briefing-rival-clan = **{ $name }** needs only **{ $castle }** to unite the { $clan } clan, worth { $points }.

## Facts

fact-players = Players
fact-turn = Turn
fact-attacker = To play
fact-dice = Dice
fact-target = Target
fact-filled = Lines filled
fact-castle = { $castle }
fact-clan = Clan { $clan } united by
fact-nothing = none

## The picture

picture-to-play = { $name } to play
picture-attacking = { $name } attacks { $castle }
picture-winners = Victory: { $names }
picture-united = United
picture-daimyo = D daimyo
picture-archer = A archer
picture-cavalry = C cavalry
picture-infantry = infantry
picture-steal = to steal
alt-table = Age of War, turn { $turn }. { $headline }.
alt-dice = Dice: { $faces }.
alt-centre = In the centre: { $castles }.
alt-player = { $name }, score { $points }: { $held }.
