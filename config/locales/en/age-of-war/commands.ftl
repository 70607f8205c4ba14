game-name = Age of War
game-summary = Age of War: roll the dice, take castles and unite the clans of Japan
first-steps = On your turn, pick a battle line to fill, or let `/age siege` play the whole turn against one castle. While you wait, `/age queue` lines up your next targets.
button-mine = My targets

command-fill = Fill a battle line with the dice that are showing
command-drop = Drop one die and roll the rest again
command-siege = Play the rest of your turn against one castle, with the best odds
command-queue = Line up castles to besiege as soon as your turn comes
option-castle = The castle to attack; leave it out once your target is fixed
option-line = The line, such as D, AC or 7; leave it out if only one can be filled
option-castles = Castles in order, with commas between

help-fill = Sets aside the fewest dice that fill one line, and rolls the rest: `fill Edo AC`, `fill Odani 10`. The first line fixes your target for the turn. Leave out the castle once it is fixed, and the line if only one can be filled.
help-drop = Sets one die aside and rolls the rest. You may do this even when a line could be filled.
help-siege = Plays the rest of your turn against one castle, always making the move with the best chance, and shows every roll: `siege Gifu`.
help-queue = When your turn comes, the first castle of the list that you can still attack is besieged at once: `queue Edo, Gifu`. Each entry is good for one siege, so name a castle twice to try it twice.

## Help

topic-title-rules = How to play Age of War
topic-title-dice = Dice and battle lines
topic-title-castles = The castles
topic-title-stealing = Taking a castle from a player
topic-title-clans = Clans
topic-title-scoring = Scoring and the end
topic-goal = Take castles and unite their clans. The game ends when the centre, which starts with { $castles ->
        [one] one castle
       *[other] { $castles } castles
    }, is empty, and the highest score wins.
topic-turn = Your turn starts with { $dice ->
        [one] one die
       *[other] { $dice } dice
    }. After each roll, `fill` one battle line of a castle or `drop` one die; the rest are rolled again. Fill every line before the dice run out, and the castle is yours.
topic-quick = `siege Gifu` plays a whole turn for you, `queue Edo, Gifu` does so while you are away, and `/odds` gives the exact chances.
topic-credit = Age of War is by Reiner Knizia. This version is unofficial.
topic-faces = Each die has the faces { $faces }. 👑 is a daimyo (`D`), 🏹 an archer (`A`), 🐎 cavalry (`C`), and a number is that many infantry.
topic-lines = A line is filled from a single roll. 🏹🐎 needs both faces; ⚔️7 needs infantry that add up to 7 or more.
topic-target = The first line that you fill fixes your target for the turn.
topic-forced = When only one move leaves any chance, it is made for you, unless it would end the game. When none does, your turn ends.
topic-castle = **{ $castle }** ({ $clan }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }): { $lines } · { $chance }
topic-stealing = You may attack another player's castle as long as it lies face up.
topic-steal-line = That takes one more line: { $line }.
topic-clans = Hold every castle of a clan and they turn face down: nobody can attack them, and together they score the clan's points instead of their own.
topic-clan = **{ $clan }** ({ $points ->
        [one] { $points } point
       *[other] { $points } points
    }): { $castles }
topic-ending = The game ends as soon as the last castle in the centre is taken. You score your united clans and your face-up castles.
topic-ties = A tie goes to the player with the most castles, then the most clans. After that the win is shared.
