## Petitions

command-petition = Ask the GM, in private, for something that no rule covers
option-petition-text = What you want to do. Leave it out for a text box
command-gm-petitions = The petitions that wait for a ruling. If you also play, the channel is told
petition-sent = 📜 Your petition is with the GM. The game does not wait for the answer. Other players can read it only when the game ends, or if the ruling is public.
petition-heading = 📜 Petition { $number }, from { $character } · turn { $turn }
petition-how-to-rule = Answer with `/gm rule`.
petition-waits = 📜 A petition waits in `/gm petitions`. As you also play, the channel is told when you look.
petition-withdrawn = Your petition is withdrawn, and costs nothing.
petition-was-withdrawn = The player has withdrawn it.
petition-is-closed = That petition has been settled or withdrawn.
too-many-petitions = You have { $limit } open petitions, which is the most. `/briefing` lets you withdraw one.
which-petition = Give the number of an open petition. `/gm petitions` lists them.
petitions-await-gm = 📜 Your petitions that wait for the GM: { $count }
terms-await-you = ⚖️ The GM's terms that wait for your answer: { $count }
desk-heading = { $count ->
    [0] No petition is open.
   *[other] **Open petitions: { $count }**
}
desk-awaits-player = The player has not yet answered these terms:
look-petitions = by reading the petitions
button-withdraw = Withdraw
button-petition = { $state ->
    [offered] Terms for petition { $number }
   *[waiting] Petition { $number }
}

## Rulings

command-gm-rule = Rule on a petition, with a cost and odds that are fixed first
option-gm-rule-petition = Its number in /gm petitions
option-gm-rule-answer = What you say to the player
option-gm-rule-success = Edits to make if it succeeds, such as set Rome culture +3
option-gm-rule-failure = Edits to make if the roll fails
option-gm-rule-cost = Edits to make either way, such as set Rome wealth -2
option-gm-rule-chance = The roll that succeeds, such as 2d6>=8
option-gm-rule-public = Post the petition, the ruling and its roll in the channel
chance-unreadable = I cannot read “{ $text }” as a chance. Write it as in `2d6>=8`, `d20+2>15` or `40%`.
chance-is-certain = { $chance } { $always ->
        [yes] always
       *[no] never
    } succeeds. For a ruling without a roll, leave the chance out.
failure-needs-chance = Without a `chance`, nothing can fail.
terms-cost = Cost: { $edits }
terms-effect = Effect: { $edits }
terms-chance = Chance: { $chance }, which is { $odds }
terms-success = On success: { $edits }
terms-failure = On failure: { $edits }
terms-no-change = no change
terms-rolled = 🎲 { $roll }: { $chance } gives { $faces } → { $total }, { $succeeded ->
        [yes] a **success**
       *[no] a **failure**
    }
terms-offered = ⚖️ The GM offers terms for your petition: “{ $petition }”
terms-how = { $public ->
        [yes] If you accept, your petition and the result are posted in the channel.
       *[no] It stays secret until the game ends.
    } Nothing is paid or rolled unless you accept.
terms-are-old = Those terms no longer stand. `/briefing` shows your petitions.
terms-cannot-be-paid = You cannot pay that cost now. Accept when you can, or withdraw.
terms-no-longer-fit = The position has changed, and those terms no longer fit it. Nothing was paid or rolled. Withdraw, or ask the GM to rule again.
terms-accepted = The terms were accepted.
ruling-made = ⚖️ The GM's ruling on your petition: “{ $petition }”
ruling-corrected = ⚖️ The GM changed the roll for your petition: “{ $petition }”
ruling-public = ⚖️ GM { $by } rules on a petition from { $character }: { $petition }
ruling-answer = The GM's answer:
ruling-undone = ⚖️ The rollback undid the ruling on your petition, which is back with the GM: “{ $petition }”
ruling-sent = Done. The player has your ruling.
ruling-offered = Done. The player has your terms. Nothing is paid or rolled until they accept.
narrative-ruling = ⚖️ { $public ->
        [yes] A petition
       *[no] A secret petition
    } from **{ $name }**:
preview-ruling = Ruling on petition { $number }, from **{ $name }**.
preview-ruling-consent = The player will see your answer and these terms as you wrote them, and accept or withdraw.
preview-ruling-public = Everyone will read the petition, your answer and the terms.
preview-ruling-secret = Until the game ends, the log says only that you made a ruling.
preview-on-success = **On success**
preview-on-failure = **On failure**
log-ruled = ⚖️ GM { $by } made ruling { $ruling }, on { $own ->
        [yes] a petition of their own
       *[no] a petition
    }.
log-terms = ⚖️ Ruling { $ruling } of GM { $by }, for **{ $name }**. { $summary }. Answer: { $answer }
log-ruling = ⚖️ Ruling { $ruling } of GM { $by } took effect for **{ $name }**. { $summary } · Answer: { $answer }
verify-ruling = Ruling { $number }, in turn { $turn }, is not told as its terms and its die have it.
verify-terms = its ruling is not on the terms that were logged before the roll

## Events and narration

command-gm-event = Post a titled event, now or as a later turn opens
option-gm-event-title = Its title
option-gm-event-text = What happens. Leave it out for a text box
option-gm-event-effects = Edits that it makes, such as set all wealth -2
option-gm-event-to = Only these seats, with commas between; by default, everyone
option-gm-event-turn = The turn at whose opening it happens; by default, now
command-gm-events = List and cancel scheduled events
command-gm-narrate = Write the words that open the next report
option-gm-narrate-text = Your words. Leave them out for a text box
option-gm-edit-private = Keep the reason for those whom the edit concerns, until the game ends
box-gm-event = An event
box-gm-event-label = What happens?
box-gm-narrate = Narration
box-gm-narrate-label = It opens the next report
box-gm-announce = An announcement
box-gm-announce-label = All players are pinged
box-gm-edit = Edit the position
box-gm-edit-label = One change on each line
box-gm-order = Orders for a seat
box-gm-order-label = One order on each line
everyone = everyone
announcement = 📣 GM { $by }:
event-card = 📜 **Event** · { $title }
event-card-secret = 📜 **Event** · { $title } · only for { $names }
event-turn-is-past = An event can be for now, or for a turn after { $turn }.
too-many-events = { $limit } events are scheduled, which is the most. `/gm events` can cancel one.
event-scheduled = Done. It is secret until turn { $turn } opens. `/gm events` can cancel it.
event-sent = Done. Only those seats have been told.
event-cancelled = Cancelled.
event-is-gone = That event has happened or been cancelled.
event-failed = Your event **{ $title }** did not happen: its effects no longer fit the position. `/gm events` has its text and the cause.
scheduled-failed = ❌ It did not happen. { $why }
narration-waits = It will open the next report. `/gm events` can cancel it.
scheduled-heading = { $count ->
    [0] Nothing is scheduled. `/gm event` with a `turn` schedules an event.
   *[other] **Scheduled: { $count }**
}
scheduled-event = Turn { $turn }: **{ $title }**, for { $to }
scheduled-narration = Narration for the next report
scheduled-effects = Effects: { $effects }
select-cancel-event = Cancel one
look-events = by reading the scheduled events
narrative-event = 📜 **{ $title }**
narrative-secret-event = 📜 **{ $title }** (only for { $names })
narrative-older = Earlier events and rulings are in `/game history`, from turn { $turn }.
narrative-so-far = **{ $title }** has no report. What was said and ruled in it:
button-more = Read on
preview-event = This event will happen now, for { $to }.
preview-event-later = This event will happen as turn { $turn } opens, for { $to }. The changes shown are those that it would make today.
preview-readers = **Who reads what**
preview-everyone-reads = Everyone:
preview-point = • { $line }
preview-seat-reads = **{ $name }**, in private:
preview-nobody-else = Everyone else: nothing, until the game ends.
preview-the-reason = your reason
preview-the-event = the event
preview-the-ruling = the ruling
edit-reason = Reason: { $reason }
changed-for-you = { $public ->
    [yes] What the GM has just posted has changed your position.
   *[no] Something that happened in private has changed your position.
}
earlier-change-undone = An earlier change was undone.
winners-are = 🏆 Named as the winners: **{ $names }**
log-private-effects = 👁️ GM { $by }, who has played in this game, changed the position with a private event.
log-event = 📜 GM { $by } gave the event **{ $title }** to { $to }.
log-changed = ⚖️ A private event or ruling changed the position: { $changes }
log-private-edit = ⚖️ GM { $by } edited the position, and told the reason to those whom it concerns: { $changes }
log-secret-edit = ⚖️ The private reason for an edit by GM { $by }: { $reason }
chronicle-orders-given = What **{ $name }** really ordered:
chronicle-no-orders-given = **{ $name }** gave no orders that turn.
