battle-scoring = { $name } scores **{ $score }**, counting { $colours }. Cards that score: { $cards }.
countdown-army = ⏳ **{ $name }** has one front army left: if it breaks, the war is over.

headline-hero = 💀 { $wording ->
    [0] { $hero } falls, and { $name } mourns
    [1] { $name } loses { $hero }
   *[2] { $hero } dies fighting for { $name }
}
headline-army = 🏳️ { $wording ->
    [0] { $name }'s army { $army } breaks
    [1] A gap in { $name }'s front: army { $army } is gone
   *[2] { $name }'s army { $army } is scattered
}
headline-upset = 🎲 { $wording ->
    [0] Fate favours { $name }: outmatched, yet ahead { $high }–{ $low }
    [1] { $other } has the stronger line, but { $name } wins
   *[2] The colours turn the battle for { $name }
}
headline-rout = ⚔️ { $wording ->
    [0] { $name } routs { $other }, { $high }–{ $low }
    [1] A crushing win for { $name }, { $high }–{ $low }
   *[2] { $other } is swept from the field
}
headline-victory = ⚔️ { $name } beats { $other }, { $high }–{ $low }
headline-retreat = 🏳️ { $other } retreats before { $name }
