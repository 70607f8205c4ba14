## Orders as people type them

typed-which = { $count ->
    [1] Did you mean this?
   *[other] That can be read in more than one way. Which do you mean?
} { $choices }
typed-choice = ‹{ $orders }›
typed-doubt = { $kind ->
   *[negation] Because of “{ $text }”, I gave no order. To take an order back, remove it from your list.
    [condition] “{ $text }” sets a condition that I cannot keep, so I gave no order. Write the order alone, or see `/help` for standing orders.
    [musing] “{ $text }” sounds undecided, so I gave no order. If you mean it, write the order alone.
    [later] “{ $text }” speaks of another turn, so I gave no order. If it is for this one, write the order alone.
}
typed-under-heading = It stands under “{ $text }”, so it may not be your order for this turn. If it is, write it alone.
typed-condition-alone = A condition needs its order in the same sentence.
typed-no-form = I know these words, but they make no whole order. It goes like this: { $usage }.
typed-too-much = That is more than I can work through at once. Send it in smaller parts, an order a line.
typed-post-too-long = A post may have at most { $limit } characters.
