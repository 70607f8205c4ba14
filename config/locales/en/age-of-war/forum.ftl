first-steps-on-forum = `siege Edo` plays your whole turn against one castle. `queue Edo, Gifu` lines up your next targets, so that the game need not wait for you.
fill-nothing-anywhere-on-forum = { $dice } cannot fill such a line at any castle that you may attack. You can always `drop` a die.
siege-hopeless-on-forum = Too few dice are left to take **{ $castle }** this turn.
