rollback-reshuffles = The face-down piles and heroes are shuffled again, each on its own.
