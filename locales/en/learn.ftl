## The hub

learn-title = Learn to win
learn-description = Learn Dots and Boxes on the board: one-minute lessons on chains and the double-cross, and puzzles from easy to fiendish.
learn-intro = Good players do not take every box. Find out why in five minutes.
learn-start = Start the first lesson
learn-continue = Go on with the lessons
learn-lessons = Lessons
learn-puzzles = Puzzles
learn-further = Go further
learn-done = done
learn-here = You are here
learn-solved = { $done } of { $total }
learn-back = All lessons and puzzles
progress-clear = Clear my progress
progress-question = Clear all ticks, your streak and your own puzzles? Your record of games stays.
progress-cleared = Your progress is cleared.

## Practice against the computer

practice-restart = Start again
practice-try-again = Try again
practice-taken-back = Taken back.
practice-slip = { $line } was the mistake.
practice-play-on = Play on to see why, or try again.
status-reached = Goal reached
status-missed = Goal missed
practice-missed = Too few boxes are left for the goal.
practice-on-course = So far, so good. Keep going.
practice-declined = The computer leaves you { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} on purpose. Take them, and see what comes next.
study-failed = The computer could not think just now. Check the connection, and try again.

## Lessons

lesson-title = Lesson
lesson-description = A one-minute lesson in Dots and Boxes, played on the board against best play.
lesson-go-on = Go on
lesson-next = Next lesson
lesson-to-puzzles = On to the puzzles
lesson-unknown = There is no such lesson. The link may be damaged.
counting-who = It is your turn. Nobody wants to open a long chain, so you take turns giving away the short ones. Who must open the first long chain?
counting-count-again = Not quite. Each chain now shows its length. Count those with 3 or more.
counting-right = Right! Long chains: { $long }. Short ones: { $short }.
counting-take-turns = Not quite. Point at each short chain and say who gives it away: you, the computer, you… Who is next when none is left?
counting-you-open = Right! Short chains: { $count }, an even number. The computer gives the last one, so you must open a long chain.
counting-computer-opens = Right! Short chains: { $count }, an odd number. You give the last one, so the computer must open a long chain.
counting-another = Another board
counting-use-buttons = There is nothing to draw here. Answer with the buttons.
counting-lengths = Lengths of the chains: { $lengths }.
counting-board-help = Explore the board with the arrow keys. There is nothing to draw: answer with the buttons.

## Puzzles

puzzle-of-the-day = Puzzle of the day
puzzle-of-the-day-note = A new one every day. Can you solve it?
puzzle-of-the-day-solved = Solved! There is a new one tomorrow.
puzzle-description = Dots and Boxes puzzles from easy to fiendish, each proved by a solver, and one for every day.
puzzle-numbered = Puzzle { $number }
puzzle-task = It is your turn, and the computer makes no mistakes.
puzzle-solved = Solved!
puzzle-key = The key was { $line }.
puzzle-next = Next puzzle
puzzle-unknown = There is no such puzzle. The link may be damaged.
puzzles-failed = The puzzles could not be loaded. Check the connection, and try again.
learn-copy = Copy link

## Review

review-button = Review
review-title = Review of the game
review-description = Step through your last game, see where it was won or lost, and try again from there.
review-no-game = There is no game to review yet. Play one first.
review-not-over = This game by link is not over yet. A review would show you the best lines, so it opens only when the game has ended.
review-leave = Back to the game
review-earlier = Back
review-later = Forward
review-next-mistake = Next mistake
review-stop = Stop thinking
review-resume = Go on thinking
review-slider = Line of the game
review-moment = Line { $moment } of { $total }
review-line = Line { $moment }
review-start = The board before the first line.
review-before = The board before { $line }.
review-searching = Looking for the moments that mattered…
review-found = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
} cost boxes.
review-flawless = Not one mistake: every line was as good as it could be.
review-none-found = No mistake was found. The early lines are too hard to judge.
review-only-doubts = No mistake was proved, but the computer has its doubts about the early play.
review-doubt-title = Likely mistake
review-doubt = That was probably a mistake, and { $line } looks better. This is the computer’s estimate, not a proof.
review-dice = With dice, luck has a say. So this shows what happened, and calls nothing a mistake.
review-many-sides = With three or four players, no line is sure to be best. So this shows what happened, and calls nothing a mistake.
review-dice-no-lines = In a dice game the roll decides, so other lines cannot be tried.
review-dice-board-help = Explore the board with the arrow keys. There is nothing to draw here.
review-key-moments = Key moments
review-cost-title = { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} lost
review-good = Good move
review-praise = Good move! No line was better.
review-hard-side = You had the harder task.
review-first-loses = On this board, whoever begins loses if the other side makes no mistake.
review-second-loses = On this board, whoever begins wins by making no mistake.
review-other-side = Play the other side
review-details = What the computer worked out
review-proved = Positions proved: { $proved } of { $total }.
review-account = With best play after line { $moment }, the game ends like this: { $score }.
review-boxes-lost = Boxes lost through mistakes since then: { $score }.
review-legend = Each bar shows who wins if nobody makes another mistake. { $above } { $below } A question mark is a mistake. Where there is no bar, nothing is proved.
review-above = Above the line: { $name }.
review-you-above = Above the line: you.
review-below = Below: { $name }.
review-you-below = Below: you.
review-ends = With best play it ends { $score } for { $name }.
review-cost = In the end that costs { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}.
review-win-to-loss = In the end that costs { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}, and turns a win into a loss.
review-win-to-draw = In the end that costs { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}, and turns a win into a tie.
review-draw-to-loss = In the end that costs { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}, and turns a tie into a loss.
review-better = { $line } was better.
review-retry = Try again from here
review-lesson = Lesson: { $title }
review-invitation = Draw any free line to see what else could have happened.
review-edit = Edit this position
fact-left-box-title = A box left
fact-left-box = A box was left: { $line } would have taken it.
fact-third-side-title = A third side
fact-third-side = That gives a box its third side, while { $line } was safe.
variation-task = You are trying out lines. Draw for every player in turn.
variation-begin = Try lines
search-think-longer = Think longer
search-longer = Thinking longer…
search-stopped = The computer has stopped thinking.
search-complete = There is nothing more to work out here.
search-values-first = Show the values first.
retry-task = You play blue, and the computer does its best. This try stays out of your record.
retry-done = You did it this time!
retry-back = Back to the review

## Setting up a position

position-title = Set up a position
position-description = Copy a game from paper, then play on against the computer or see what each line is worth.
position-task = Draw the lines of your game; choose a line again to rub it out. Then set the score and whose turn it is.
position-erased = You rub out { $line }.
position-board-help = Choose a line with the arrow keys. Enter or Space draws it, or rubs it out.
position-closes = That closes { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}.
position-drawn = Board { $size }. Lines drawn: { $count }.
position-score = Score
position-mover = Whose turn
position-values = Show the values
position-values-hide = Hide the values
position-values-hidden = The values are hidden.
position-play = Play on
position-edit = Back to the position
position-clear = Clear the board
position-clear-question = Rub out every line?
position-searching = Working out the values…
position-legend = Each number is the lead, in free boxes, that the player to move gets by drawing that line, if nobody makes a mistake. A question mark means unknown.
position-unknown = { $count ->
    [one] { $count } line has
   *[other] { $count } lines have
} no value yet. Thinking longer may help.
position-best = Best: { $lines }.
position-best-count = { $count ->
    [one] { $count } line is
   *[other] { $count } lines are
} best.
play-on-task = You play blue, and the computer does its best. This game stays out of your record.

## What a label on a line says aloud

line-value = value { $value }
line-unknown = value unknown
line-mistake = mistake
streak = { $count ->
    [one] { $count } day
   *[other] { $count } days
} in a row
daily-share = I solved the Dots and Boxes puzzle of the day ({ $date }). { $streak }! Can you? { $link }
own-puzzles = Your own puzzles
own-puzzle = From one of your games
own-puzzle-task = Last time it went wrong here. Can you do better now?
own-puzzles-none = Review a game, and its mistakes come back here as puzzles.
