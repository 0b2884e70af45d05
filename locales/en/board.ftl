## The board, as a screen reader meets it

board-label = Board, { $size } boxes
board-instructions = Choose a line with the arrow keys. Draw it with Enter or Space.
line-free = free
line-yours = drawn by you
line-computers = drawn by the computer
line-players = drawn by { $name }
line-border = border
line-drawn = drawn
line-closes = closes { $count ->
    [one] { $count } box
   *[other] { $count } boxes
}
line-gift = gives a box away
line-hint = hint
line-last = last turn
line-number = number { $number }
line-numbers = numbers { $first } and { $second }
line-allowed = allowed
line-not-allowed = not allowed
no-closing-line = No line closes a box.
no-safe-line = No safe line is left.
no-playable-line = No line can be drawn now.

## The board as text

side-top = top
side-right = right
side-bottom = bottom
side-left = left
box-empty = no sides
box-sides = { $count ->
    [one] { $count } side
   *[other] { $count } sides
}, { $sides }
box-yours = closed, yours
box-computers = closed, the computer’s
box-players = closed, won by { $name }

## Chains

chains-none = No chains.
chains-count = { $long ->
    [one] { $long } long chain
   *[other] { $long } long chains
}, { $short ->
    [one] { $short } short chain
   *[other] { $short } short chains
}, { $loops ->
    [one] { $loops } loop
   *[other] { $loops } loops
}.
chain-single = Single box at { $first }.
chain-run = Chain of { $length }, from { $first } to { $last }.
chain-loop = Loop of { $length }, through { $first }.
chains-on-offer = Ready to take: { $boxes }.
safe-lines-left = { $count ->
    [0] No safe line is left
    [one] { $count } safe line is left
   *[other] { $count } safe lines are left
}.

## A turn

the-computer = The computer
you-draw = You draw { $line }.
they-draw = { $who } draws { $line }.
you-then-draw = Then you draw { $line }.
they-then-draw = Next line: { $line }.
you-take = You draw { $lines } and win { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
}.
they-take = { $who } draws { $lines } and wins { $boxes ->
    [one] { $boxes } box
   *[other] { $boxes } boxes
}.
run-of-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
} from { $first } to { $last }
spoken-sum = { $first } plus { $second }
spoken-difference = { $first } minus { $second }
spoken-product = { $first } times { $second }
spoken-result = { $sum }, which makes { $result }
you-roll = You roll { $sum }.
they-roll = { $who } rolls { $sum }.
you-pass = You pass.
they-pass = { $who } passes.
no-moves-yet = No moves yet.
score = Score: { $numbers }.
you-and-computer = you { $you }, computer { $computer }
you-and-friend = you { $you }, your friend { $friend }
side-number = { $name } ({ $number })

## How the game stands

turn-yours = Your turn
turn-computers = Computer’s turn
turn-far-away = Your friend to move
turn-players = { $name } to move
decided-yours = The game is decided: you hold more than half of the boxes.
decided-computers = The game is decided: the computer holds more than half of the boxes.
decided-players = The game is decided: { $name } holds more than half of the boxes.
decided-lead = The game is decided: nobody can catch { $name }.
result-yours = You win
result-computers = The computer wins
result-far-away = Your friend wins
result-players = { $name } wins
result-team = { $names } win
result-draw = It’s a tie
result-shared = Joint winners: { $names }

## Why a move is refused

refused-unreadable = Type two dots, such as B2 C2.
refused-off-board = That is off the board: the dots go from A1 to { $last }.
refused-not-neighbours = Those dots are not neighbours. A line goes one step across or down.
refused-drawn = { $line } is already drawn.
refused-box = This box shows { $number }; you rolled { $rolled }.
refused-boxes = These boxes show { $first } and { $second }; you rolled { $rolled }.
refused-try-again = Work it out again, and choose another box.
refused-pass = No need to pass: you rolled { $rolled }, and a free box shows that. Can you find it?
refused-roll-first = Roll the dice first.
refused-rolled = You have already rolled.
refused-no-dice = This game has no dice.
refused-over = The game is over.

## Typed moves

typed-label = Type a move
typed-example = Two dots, such as B2 C2
typed-draw = Draw

## A player who has typed no name. The scoreboard shows the seat’s number beside it.

seat-1 = Player 1
seat-1-turn = Player 1 to move
seat-1-wins = Player 1 wins
seat-2 = Player 2
seat-2-turn = Player 2 to move
seat-2-wins = Player 2 wins
seat-3 = Player 3
seat-3-turn = Player 3 to move
seat-3-wins = Player 3 wins
seat-4 = Player 4
seat-4-turn = Player 4 to move
seat-4-wins = Player 4 wins
