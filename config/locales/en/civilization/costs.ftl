odds-too-many = **{ $cell }**: { $own } against { $theirs } is too large a battle to work out exactly. You win about { $chance } of the time.
