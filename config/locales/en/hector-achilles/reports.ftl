battle-title = Battle { $turn }
none = none
troop = { $colour } { $strength }
hero = { $hero } ({ $colour } { $strength })
card-covered = { $hero } over { $troop }
card-favoured = { $card } +{ $favours }
cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
favours = { $count } { $count ->
        [one] favour
       *[other] favours
    }
pile-army = army { $number }
pile-reserve = reserve
pile-size = { $pile }: { $count }
pile-gone = { $pile }: gone
war-won = **{ $name } wins the war.**
war-drawn = **The war ends in a draw.**

## Events

event-war-began = **{ $achaeans }** leads the Achaeans, and **{ $trojans }** the Trojans.
event-vanguard-turned = { $name } turns up **{ $troop }** as vanguard ({ $pile }).
event-armies-met = { $name } attacks: { $attacking } against { $defending }.
event-tile-laid = { $name } lays the fate tile and takes { $own }; { $rival } gets { $theirs }.
event-tile-turned = { $name } turns the tile and takes { $own }; { $rival } gets { $theirs }.
event-hand-drawn = { $name } draws { $troops }. Hero: { $hero }.
event-troop-discarded = { $name } discards a troop.
event-troop-drawn = { $name } draws **{ $troop }** in place of { $discarded }.
event-hero-swapped = { $name } swaps heroes.
event-hero-drawn = { $name } draws **{ $hero }**.
event-hero-deployed = { $name } deploys **{ $hero }** on { $troop }.
event-favour-granted = { $name } calls a favour on { $card }.
event-troop-played = { $name } plays **{ $troop }** ({ $own }–{ $theirs }).
event-retreated = { $name } retreats.
event-hero-shown = { $name } shows { $hero }.
event-battle-won = **{ $name } wins the battle { $high }–{ $low }.**
event-battle-yielded = **{ $name } wins the battle.**
event-battle-tied = **The battle is tied { $score }–{ $score }.** Nobody loses anything.
event-losses-taken = { $name } loses { $losses }.
event-troops-deserted = { $name } loses { $count } more { $count ->
        [one] troop
       *[other] troops
    } to shame.
event-shame-taken = { $name } takes a shame marker, and now has { $shame }.
event-army-broke = { $name } loses army { $army }: what is left of it joins the reserve.
event-side-collapsed = { $name } { $cause ->
        [front] has no front army left.
       *[reserve] has too few troops in reserve to go on.
    }
event-stalemate = **The war ends in a draw.** Tied battles in a row: { $ties }.
event-edited = ✏️ { $edit }, by the GM.
event-edited-secretly = ✏️ The GM moves a hidden card of { $name }.

## The position

standing-detail = { $side }, { $armies } front { $armies ->
        [one] army
       *[other] armies
    }
camp = **{ $name }** ({ $side }): { $piles }. Heroes: { $heroes }, favours: { $favours }, shame: { $shame }.
hand = { $name } holds **{ $troops }**. Hero in hand: { $hero }.
situation-tally = { $name }: total **{ $total }**, fate colour **{ $colour }**.
situation-score = Score so far: **{ $score }**, counting { $colours }.
situation-attack = **{ $name }** attacks next, and chooses the pile that gives the vanguard.
situation-army = **{ $name }** chooses the army that fights.
situation-fate = **{ $name }** lays the fate tile: { $tile }.
situation-action = Round { $round } of { $rounds }: **{ $name }** may take an action, then plays a troop.
situation-troop = Round { $round } of { $rounds }: **{ $name }** has taken an action, and now plays a troop.
situation-turn = **{ $name }** leads, and may turn the tile or keep it.
briefing-played = On the field: { $cards }.
briefing-lost = Lost in battle: { $cards }.
briefing-discarded = Discarded in secret: { $cards }.
briefing-ties = Tied battles in a row: { $ties }. At { $limit } the war is drawn.

## Odds

odds-basis = These figures treat every card you cannot place as equally likely. They do not remember which pile a card went back to.
odds-vanguard = { $percent }%: { $matchup }.
odds-free-choice = { $percent }%: the attacker chooses the army.
odds-laying = { $name } with { $colour } can expect to draw { $own } points in it; { $rival } with { $opposite }, { $theirs }.
odds-heading = If both sides deploy a hero still in hand and play out their troops, with no other action, the chances for { $name } are:
odds-fate = With { $colour }{ $now ->
        [yes] {" "}(as it lies)
       *[no] {""}
    }: win { $win }%, tie { $tie }%, lose { $lose }%; expected score { $own } to { $theirs }.
odds-discard = A discard draws a troop that scores ({ $colours }) with a chance of { $percent }%.

## Pictures

picture-round = round { $round } of { $rounds }
picture-attack = { $side } attack
picture-won = { $side } win
picture-retreat = { $side } retreat
picture-tied = a tie
picture-total = total
picture-score = score
picture-army = army { $number }
picture-reserve = reserve
picture-hand = Hand: { $name }
picture-alt-line = { $name } has played { $cards }: total { $total }.
picture-alt-tile = The tile, clockwise from the Achaeans: { $tile }.
picture-no-areas = This game has one picture, with no parts to zoom in on.

## Facts

fact-turn = Battle
fact-attacker = Attacker
fact-ties = Tied battles in a row
fact-used-tiles = Tiles used
fact-tile = Tile, clockwise from the Achaeans
fact-army = Attacking army
fact-next = Next
fact-name = { $side }: name
fact-pile = { $side }: cards in { $pile }
fact-pile-order = { $side }: { $pile }, from the top
fact-heroes = { $side }: heroes in the deck
fact-hero-order = { $side }: hero deck, from the top
fact-hand-size = { $side }: cards in hand
fact-hand = { $side }: hand
fact-hero = { $side }: hero in hand
fact-favours = { $side }: favours
fact-shame = { $side }: shame
fact-played = { $side }: on the field
fact-lost = { $side }: troops lost
fact-fallen = { $side }: fallen heroes
fact-discarded = { $side }: discarded
fact-deserted = { $side }: lost to shame
