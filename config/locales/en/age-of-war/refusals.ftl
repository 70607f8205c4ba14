## Orders

war-over = The game is over.
out-of-turn = It is not your turn: **{ $name }** has the dice. You can line up a target meanwhile, as in { $example }.
one-move-a-roll = The dice are rolled again after each move, so give one move at a time. `siege` plays a whole turn.
castle-yours = **{ $castle }** is already yours.
castle-face-down = **{ $castle }** cannot be attacked: the { $clan } clan is united.
target-fixed = You have filled a line of **{ $castle }**, so it is your target for the rest of this turn.
line-unknown = “{ $text }” is not a battle line. Write the letters `D`, `A` and `C`, as in `AC`, or a number of infantry, as in `7`.
fill-which = More than one line fits. Say which, for instance { $options }.
fill-nothing-anywhere = { $dice } cannot fill such a line at any castle that you may attack. `/odds` shows what is possible, and you can always `drop` a die.
fill-nothing = { $dice } cannot fill any open line of **{ $castle }** ({ $lines }). You can always `drop` a die.
fill-not-open = **{ $castle }** has no open line { $line }. It needs { $lines }.
fill-short = { $dice } cannot fill { $line }. Choose another line, or `drop` a die.
siege-which = Name the castle, for instance { $options }.
siege-hopeless = Too few dice are left to take **{ $castle }** this turn. `/odds` shows what is still possible.

## House rules, positions and edits

face-unknown = “{ $text }” is not a face. A face is `D`, `A`, `C`, or a number of infantry from 1 to 9.
face-not-on-die = The dice have no face “{ $text }”. Choose from { $faces }.
name-twice = The name “{ $name }” is used twice.
rules-many-faces = The number of different faces on a die may be at most { $limit }.
rules-bad-name = “{ $text }” will not do as a name. Use up to four words of letters and digits, at most { $limit } characters in all, that do not read as a battle line.
rules-no-such-face = The line { $line } needs a face that the dice do not have.
rules-impregnable = { $castle } could never be taken: its lines need { $needed } dice, and a turn has { $dice }.
position-players = The game is for { $low } to { $high } players.
position-castle-twice = { $castle } is listed twice.
position-target-and-filled = A target is fixed by filling a line, so give both `target` and `filled`, or neither.
position-closed = { $name } cannot attack { $castle }: it is their own, or its clan is united.
position-filled = The filled lines must be some, but not all, of the lines of { $castle }: { $lines }.
position-dice = Give the `dice` that are showing: at least one, and with these lines filled at most { $most }.
edit-turn-needs-dice = Some of this turn's dice are spent. Give the new turn its roll too, after a semicolon, as in { $example }.
