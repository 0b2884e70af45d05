## Why a line is good

why-takes = It takes { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}.
why-safe = It is safe: it gives no box a third side.
why-right-safe-line = It is safe, and every other safe line gives a worse result.
why-declines = It leaves the last { $count ->
    [one] box to keep control: whoever takes it
   *[other] { $count } boxes to keep control: whoever takes them
} must move again.
why-sacrifices = It gives away { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} on purpose: every safe line gives a worse result.
why-pair = It gives a pair by its middle line, so the other side cannot leave it for you.
why-loop = It opens a loop. To keep control, the other side must leave you four boxes there, and only two in a chain.
why-fewest = No line is safe. This one gives away the least: { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}.
why-forced = Every line that may be drawn gives a box its third side.
why-ends-won = With best play you win { $score }.
why-ends-drawn = With best play it is a tie, { $score }.
why-ends-lost = With best play on both sides you lose { $score }.
score-pair = { $first }–{ $second }

## What is wrong with a line

fault-greedy = Wait! Whoever takes the last boxes must move again. Leave them, and the other side has to move instead.
fault-greedy-all = Wait! { $count ->
    [one] The box
   *[other] All { $count } boxes
} had to be left: once you take one, you can no longer leave the rest. Leave them all, and the other side takes them and must move again.
fault-too-generous = Too generous! Here it was better to take the boxes than to keep control.
fault-missed-box = A box was there to be taken, and this line leaves it to the other side.
fault-third-side = It gives a box its third side, although there was a safe line.
fault-no-sacrifice = Here giving boxes away was better than any safe line.
fault-wrong-safe-line = It is safe, but another safe line gives a better result.
fault-pair-by-its-end = It opens a pair at its end, so the other side can leave the pair for you and keep control.
fault-chain-before-loop = It opens a chain, but the loop was better. In a chain, the other side keeps control by leaving you only two boxes.
fault-too-many = It gives away { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}, and you could have given fewer.
fault-wrong-gift = It gives away the wrong boxes. Look at what is left afterwards.
fault-wrong-order = It takes the boxes in the wrong order, so the last ones can no longer be left.
fault-other = After it, the other side can get more boxes.

## Show the chains

chains-show = Show the chains
chains-tally = Long chains: { $long }. Loops: { $loops }.
chains-want-odd = Aim for an odd number of long chains.
chains-want-even = Aim for an even number of long chains.
chains-choice = You can take the last boxes on offer, or leave them.
chains-no-theory = Chains matter only for two sides, with the extra turn and no dice.

## Goals and puzzles

goal-win = Win this game.
goal-draw = Make the game end in a tie.
goal-boxes = Get { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} in all.
practice-score = You { $you }, computer { $computer }.
grade-beginner = First steps
grade-apprentice = Tricky
grade-expert = Tough
grade-champion = Fiendish
grade-warm-up = Warm-up
puzzle-either = { $most } or { $last }
puzzle-answer = Draw { $lines }.
puzzle-answer-after = Take { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}, then draw { $lines }.
puzzle-also = Also right: { $ways }.
puzzle-way-at-once = { $lines } at once
puzzle-way-after = { $takes }, then { $lines }

## What was stored or linked

progress-not-kept = This browser cannot keep your progress. It lasts until you close or reload the page.
progress-unreadable = Some saved progress is damaged or comes from a newer version. It is kept as it is, and the rest is shown.
position-link-damaged = This link is damaged or cut short, so its position cannot be shown. Ask for the whole link, or draw the position here.
position-link-score = This link is damaged: its score does not match the closed boxes. Ask for it again, or draw the position here.
position-link-newer = This link comes from a newer version of the site. Reload the page to get it.
