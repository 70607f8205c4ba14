## Corrections, and looks at secrets

edits-stand = The GM's edits since then still stand:
edits-undone = These edits of the GM's are undone:
drafts-restored = The orders for turn { $turn } are drafts again, and nobody is ready{ $later ->
        [yes] ; those for later turns are dropped.
       *[no] { "." }
    }
no-known-rolls = The last step has no rolls that you may see.
preview-own-changes = Only changes that you may see are listed.
pause-ended = The pause is over.
one-then-another = { $first } { $second }
look-rolls = by listing hidden rolls
log-look-as-former-player = 👁️ GM { $by }, who played **{ $name }** and may return, looked at secrets ({ $at }).
log-look-sent = GM { $player }, who does not play, was sent the turn to review.
