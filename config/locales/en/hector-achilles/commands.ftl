game-name = Hector and Achilles
game-summary = Hector and Achilles: a card duel of bluff and fate before Troy
first-steps = Press **My hand** to see your cards and move with buttons. The Achaeans attack first; `/help battle` explains a battle.
button-mine = My hand
create-tile_turns = Hector and Achilles: the tile may turn after each move, or once a round

## Subcommands

command-attack = Start a battle: turn up a vanguard
command-army = Choose the army that fights
command-fate = Lay the fate tile
command-play = Play a troop, and perhaps turn the tile
command-discard = Discard a troop and draw another
command-swap = Swap your hero for the next one
command-deploy = Put your hero on a played troop
command-favour = Add 1 to one of your face-up cards
command-retreat = Give up this battle
command-turn = Turn the fate tile, or keep it
option-pile = The pile that gives the vanguard
option-attack-army = The army to fight with if you turn up a 4
option-army = Your front army
option-colour = The colour to point at you
option-troop = A troop in your hand
option-deploy-troop = The played troop to cover
option-card = Your hero or a played troop
option-play = The troop to play after that
option-turn = Which way to turn the tile, if you lead

## Help on orders

help-attack = Turn up the top card of one of your piles. Strength 1, 2 or 3 names the army that fights. On a 4 you choose; name an army now to save being asked.
help-army = After a vanguard of 4, choose the army that fights. Your reserve stands in for an army that is gone.
help-fate = Lay the fate tile with this colour towards you. The opposite colour goes to the other side.
help-play = Play a troop from your hand. If you may then turn the tile, add `left`, `right` or the colour you want; otherwise it stays.
help-discard = Action: a troop from your hand leaves the game, and you draw another. Name no troop to play if you want to see the new one first.
help-swap = Action: your hero goes under the deck, and you draw the top one. Name no troop to play if you want to see him first.
help-deploy = Action: your hero covers one of your played troops and counts in its place. He always scores, but falls if you lose.
help-favour = Action, once your hero is deployed: add 1 to one of your face-up cards. You get the favour back unless you lose.
help-retreat = Action: lose the battle at once and save the cards in your hand. You also lose a troop for each shame marker you have, then take a marker.
help-turn = { $timing ->
        [round] After the defender's troop, the side with the greater total
       *[move] After playing its troop, a side with the greater total
    } may turn the tile a quarter: `left` is anticlockwise, `right` clockwise, and `keep` leaves it.

## Refusals

war-over = The war is over.
not-your-move = It is not your turn: { $name } is to move.
see-first = Send the order before this one on its own: what comes next depends on what is turned up.
move-complete = Your move is complete before this order. A move is one action at most, one troop and perhaps a turn of the tile.
one-action = You have had your one action this round. Now `play` a troop.
not-now = Not now. { $stage ->
        [attack] Start the battle first, as in `attack reserve`.
        [army] Choose the army that fights first, as in `army 2`.
        [fate] Lay the tile first, with `fate` and a colour.
        [turn] Decide on the tile: `turn left`, `turn right` or `turn keep`.
       *[other] It is time to `play` a troop.
    }
turn-after-round = In this game the tile turns only after the defender's troop. If you lead then, start your next move with `turn`.
turn-needs-lead = To turn the tile your total must be greater than theirs, and it would be { $own } against { $theirs }.
turn-too-far = A quarter turn brings you { $left } (left) or { $right } (right).
nothing-to-draw = You cannot discard: your fighting army and your reserve have no card to draw.
no-hero-in-hand = You have no hero in your hand.
no-other-hero = Your deck has no other hero.
favour-needs-hero = A favour needs your hero on the field. `deploy` him in an earlier round.
no-favours = You have no divine favour left.
army-gone = Your army { $army } is gone. Choose another pile.
not-on-tile = The tile has no { $colour }. Its colours are { $tile }.
not-in-hand = You have no { $card } in your hand. You hold { $hand }.
not-in-known-hand = You have no { $card } among the troops you keep ({ $hand }). To play the new card, send the discard on its own.
not-on-field = You have no { $card } face up. Choose from { $cards }.
troop-expected = “{ $text }” is not a troop. Give a colour and a strength, as in { $example }.

## Effects

note-matchup = { $attacking } ({ $own }) against { $defending } ({ $theirs })
note-totals = totals { $own }–{ $theirs }
note-fates = you { $own }, they { $theirs }
note-outlook = After this: { $totals }; { $fates }.
note-retreat = A retreat loses the battle and all you have played. Troops lost: { $played } on the field, and { $shame } to shame.

## Buttons

menu-row-attack = Turn up a vanguard from
menu-row-army = Choose the army that fights
menu-row-fate = Lay the fate tile
menu-row-play = Play a troop
menu-row-turn = Turn the tile
menu-row-action = Or first take an action
menu-row-discard = Which troop do you discard?
menu-row-deploy = Which troop does your hero cover?
menu-row-favour = Which card gets the favour?
menu-row-retreat = Retreat?
menu-row-look = Draw first
menu-look = Draw and see the new card
menu-discard = Discard…
menu-deploy = Deploy hero…
menu-favour = Favour…
menu-retreat = Retreat…
menu-retreat-now = Retreat
menu-discard-only = Discard { $card }
menu-swap-only = Swap hero
menu-deploy-only = Deploy hero on { $card }
menu-favour-only = Favour on { $card }
menu-choice = { $choice }: { $effect }
menu-step = { $verb } { $card }
menu-so-far = Not sent yet: **{ $steps }**. { $stage ->
        [turn] You lead, so you may turn the tile.
       *[other] Now choose the troop to play.
    }
