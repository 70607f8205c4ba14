## Rulesets

rules-hand-too-large = `broken_at` must be at least `rounds` ({ $rounds }), or an army could not give a vanguard and a hand.
rules-piles-too-small = These troops make piles of { $size }, which must be more than `broken_at` ({ $limit }).
rules-hero-twice = The name “{ $hero }” is taken. Each hero needs a name of his own.
tile-repeats-colour = A tile needs four different colours.

## Positions and edits

position-same-names = The two sides need different names.
position-troop-count = Copies of { $troop } here: { $count }. The ruleset has { $copies }.
position-hero-count = { $hero } must be in exactly one place, but is in { $count }.
position-too-few-troops = There are too few troops left to deal this pile: { $left }.
position-favours = A side's favours, played ones included, cannot be more than { $limit }.
position-shame = The two sides' shame cannot add up to more than { $limit }.
position-no-army = A side needs a reserve and at least one front army.
position-small-pile = Too few cards here ({ $pile }): { $count }, where at least { $least } are needed.
position-hand-size = The number of troops in this hand must be { $count } at this point.
position-heroes-out = A side has one hero in a battle, in its hand or deployed, and none before the hands are drawn.
position-favour-without-hero = Favours lie on the field only beside a deployed hero.
position-played = The numbers of played cards do not fit the stage of the battle and the side to move.
position-army = `army` is given at every stage of a battle except `army`.
position-tile = `tile` is four different colours, and is left out only at the stage `army`.
position-not-leading = Only the side with the greater total can be at the stage `turn`.
position-used-tiles = Each used tile is listed once, and at least one tile must be unused.
position-ending = Only a finished game has a winner, at most one, and it has no battle.
edit-in-battle = The attacker can be changed only between battles.
no-tile = No tile has been laid.
edit-not-there = There is no { $troop } in that place ({ $place }).
edit-hero-unavailable = { $hero } is on the field, or belongs to the other side.
