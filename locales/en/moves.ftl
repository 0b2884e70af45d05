## Lists of moves

move-list = Moves
paste-label = Paste a list of moves
paste-help = For example: 1. A1-B1 2. B2-C2. The moves are played from the start, with the current settings.
paste-open = Open as a game
paste-empty = There is no move in this text.
paste-too-long = This text is too long to be one game. Paste only its moves.
paste-other-size = This list is for a { $size } board. Choose that size in the settings, then open the list again.
paste-doubtful = It is not clear whether “{ $text }” is a move or a comment. Write it like the other moves, or put it in brackets with a word of explanation.
paste-unclosed = The bracket in “{ $text }” is never closed.
paste-number-missing = The list has no move with the number { $number }.
paste-number-repeated = The list has the number { $number } more than once.
paste-number-uneven = There are too many or too few moves under the number { $number }. Check them, or give every line its own number.

## Why a move of a list is refused

move-refused = Move { $number }, “{ $text }”, cannot be played. { $reason }
move-drawn = That line is already drawn.
move-off-board = That line is off the board.
move-no-middle = In Little Golem’s notation, this is not the middle of a line.
move-out-of-turn = It is another player’s turn here. Check the names, the moves before it and the rules.
