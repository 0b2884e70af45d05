## The game's page

start = Start
computer-opens = The computer starts
press-start = Press “Start”, and the computer makes the first move.
begin-by-drawing = Draw a line between two dots. Close a box to win it.
wait-for-computer = One moment: it is the computer’s turn.
wait-for-far-away = Wait for the link with the answer.
no-hints-far-away = There are no hints in a game by link.
you-win-boxes = You win { $count ->
    [one] a box
   *[other] { $count } boxes
}.
they-win-boxes = { $who } wins { $count ->
    [one] a box
   *[other] { $count } boxes
}.
draw-again = Draw another line.
nothing-to-undo = There is nothing to undo.
undone = { $line } is taken back, with all that followed.
finding-hint = Looking for a good line…
hint-line = Hint: { $line }.
search-failed = The computer cannot think ahead just now, so it plays quick moves.
saved-game-dropped = The saved game could not be restored, so this is a new one.
saved-game-newer = A game saved by a newer version of the site is being kept. Reload the page to get that version.
score-label = Score

## Dice

roll = Roll
pass = Pass
roll-on = Roll until someone can play
roll-on-key = The O key rolls until someone can play.
roll-on-later = You can do that after { $count } passes in a row.
rolled-on = { $count ->
    [0] After one roll, someone can play
    [one] After { $count } more pass, someone can play
   *[other] After { $count } more passes, someone can play
}.
begin-by-rolling = Roll the dice, then draw a side of a box that shows the result.
roll-again = Roll again.
must-pass = No free box shows that number: pass.
lines-allowed = { $count ->
    [one] You can draw only { $count } line
   *[other] Choose one of { $count } lines
}.
work-it-out = Work it out, then look for a box with that number.

## The end

copy-result = Copy result
longest-runs = Most boxes in one turn: { $numbers }.
share = Share
copied = Copied.
copy-by-hand = The text could not be copied. You can copy it from here
share-win = I beat the computer { $high }–{ $low } at Dots and Boxes ({ $level }, { $size }). Have a go: { $link }
share-loss = The computer beat me { $high }–{ $low } at Dots and Boxes ({ $level }, { $size }). Can you do better? { $link }
share-draw = I tied { $high }–{ $low } with the computer at Dots and Boxes ({ $level }, { $size }). Can you do better? { $link }
share-two = Our game of Dots and Boxes on { $size } ended { $high }–{ $low }. Have a go: { $link }

## Moves and the board as text

moves-title = Moves and keys
board-text = The boxes, row by row
game-resumed = Your unfinished game is back.
undo-brings-back = “Undo” brings back your unfinished game.
unfinished-game = You have an unfinished game: { $setup }.
resume-game = Go on with it
rematch = Play again
place = { $place }. { $name }: { $boxes }
share-group = Our game of Dots and Boxes on { $size } ended with { $scores } boxes. Have a go: { $link }
copy-game = Copy a link to the whole game
names-explained = Columns have letters and rows have numbers, so A1 is the top left dot. A line is named by its two dots, and a box by its top left dot.
game-link-setup = The game in this link cannot be opened, because this part cannot be read: { $parts }
game-link-damaged = This link is damaged, so its game cannot be opened. Ask for it again.
game-link-damaged-at = This link is damaged: move { $number } cannot be played. Ask for it again.
game-link-cut = This link is cut short { $after ->
    [0] before the first move
    [one] after move { $after }
   *[other] after move { $after }
}. Ask for the whole link.
game-link-dice = A game with dice cannot be opened from a list of lines, because the numbers and the rolls are missing.
next-opponent = Next opponent
ending-won = Well played! { $score }
ending-score = Final score: { $score }
ending-places = Final places
third-side-tip = Careful with a box’s third side: the next player closes it!
