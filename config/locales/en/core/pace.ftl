## The figures, charts and warnings of `simulate` that any game has

pace-midgame-leader-wins = Games won by the leader at half time
pace-players-out = Players knocked out
pace-never = never
chart-best-score = The best score
chart-lead = Lead over second place
pace-warning-leader = The leader at half time wins { $share } of games, so the second half decides little.
pace-warning-out = { $share } of the players are knocked out, and can only watch.
pace-warning-favourite = { $name } wins { $share } of its games, well above a fair share.
pace-no-warning = Nothing in these figures calls for a warning.
pace-source = These figures come from computer games. People will play differently.
