# The small words of typed orders, in every game. docs/typing.md explains this file. Model-written.
roles:
  filler: [i, we, "i'll", "we'll", "i'm", "we're", am, are, will, shall, "let's", lets, let us, please,
           pls, plz, thanks, thank you, thx, ty, the, a, an, my, our, now, also, too, as well, another,
           one more, more, just, hereby, first, firstly, secondly, finally, lastly, of, immediately,
           at once, right away, asap, this turn, want to, wanna, going to, gonna, "i'd like to",
           "we'd like to", would like to, wish to, choose to, order, ok, okay, so, again, nr,
           number, go ahead and, "/order", "/civ", "!order", "text:", gm, pts, points, right now, hi, hello, hey,
           cheers, "that's all", that is all, end turn, end of turn]
  article: [the, a, an]
  join: [",", and, "&", "+", "•", "/", then, plus, also, after that, afterwards, "and next"]
  and: [and, "&", "+"]
  then: [then, and then]
  through: [through, thru, to]
  times: [times, x, "×"]
  twice: [twice]
  in: [in, at, inside, near, next to]
  to: [to, into, onto, towards, toward, "→", ">", over to, back to, up to, on to]
  "on": ["on", upon, against, vs]
  with: [with, using, "w/"]
  others: [he, she, they, you, his, her, their, your, me, us]
  for: [for]
  from: [from, out of]
  as: [as]
  via: [via, through, thru, by way of]
  named: [named, called, name, call it, name it, and call it, and name it, with the name]
  costs: ["=", costs, cost, costing, paying, spending]
  reason: [because, since, so that, in order to, to defend, to protect, to guard, to explore, to scout,
           to block, to secure, to help, to prepare, to get, to boost, to save, for defence, for defense,
           for protection, for glory, for the glory]
  turn: [turn, round]
  orders: [orders, actions, moves, commands]
  heading: [order, action, economy, military, diplomacy, movement, research, building, construction,
            spending, expansion, other, todo, summary, here are, here is, are as follows]
  negation: [not, "no", never, "don't", dont, do not, "won't", wont, "can't", cant, cannot, "shouldn't",
             "wouldn't", "didn't", "doesn't", "isn't", "aren't", nor, neither, without, except, instead,
             nope, nah, undo, scratch, scrap, forget, ignore, disregard, skip, avoid, refuse, nevermind,
             nvm, cancelled, canceled, cancel that, cancel this, cancel it, withdrawn, retracted,
             rejected, revoked, strike that, belay, kidding, joke, joking, jk, oops, wrong, mistake,
             take that back, changed my mind, "❌", "🚫", "⛔", "✗"]
  if: [if, unless, in case, provided, providing, assuming, supposing, suppose, as long as, only when,
       on condition]
  "or": [or]
  forbids: [do not, "don't", dont]
  aside: [actually, that, this, it, sure, yet, do, really, all, mind, sorry, is, was, "that's", lol]
  condition: [if, unless, when, whenever, once, until, provided, providing, assuming, supposing, suppose,
              in case, as long as, only, otherwise, else, depending, depends, should, pending,
              conditional, subject to, on condition, in exchange, in return, as soon as, while, but,
              after, before, one-way, one-sided]
  musing: ["?", maybe, perhaps, might, may, could, would, possibly, probably, or, either, think, thinking,
           consider, considering, wonder, wondering, unsure, undecided, idea, option, optional, optionally,
           alternatively, alternative, hmm, hm, wait, example, e.g, tentative, tentatively, draft, tbd,
           plan b, actually, i mean, rather, correction, make that, second thought, hypothetically, "🤔"]
  later: [later, next, tomorrow, soon, someday, eventually, future, last turn, previous, previously,
          yesterday, already, every turn, each turn]
numbers:
  "1": [one, single]
  "2": [two]
  "3": [three]
  "4": [four]
  "5": [five]
  "6": [six]
  "7": [seven]
  "8": [eight]
  "9": [nine]
  "10": [ten]
  "11": [eleven]
  "12": [twelve]
  "13": [thirteen]
  "14": [fourteen]
  "15": [fifteen]
  "16": [sixteen]
  "17": [seventeen]
  "18": [eighteen]
  "19": [nineteen]
  "20": [twenty]
  "30": [thirty]
  "1.": [first]
  "2.": [second]
  "3.": [third]
  "4.": [fourth]
  "5.": [fifth]
  "6.": [sixth]
