## On paper: the frame of a sheet

sheet-page = Page { $number } of { $total }
sheet-name = Name
sheet-date = Date
sheet-score = Score
sheet-example = Example
sheet-answers = Answers
sheet-answers-to = Answers – { $title }
sheet-grid = Grid of { $size } boxes

## On paper: whose a box or a score is. Each player has a sign, and is called by it

sheet-circles = Circles
sheet-triangles = Triangles
sheet-crosses = Crosses
sheet-diamonds = Diamonds
sheet-team = Team { $number }
sheet-you = You

## On paper: the rules, as a few words under each of three pictures

sheet-rule-draw = Take turns: join two dots, across or down.
sheet-rule-draw-again = Closed a box? Put your sign in it and draw another line.
sheet-rule-roll-again = Closed a box? Put your sign in it and roll again.
sheet-rule-no-extra = Closed a box? Put your sign in it. No extra turn!
sheet-rule-end = Whoever has the most boxes wins.
sheet-rule-end-team = The team with more boxes wins.
sheet-rule-roll = Roll two dice.
sheet-rule-spin = Roll or spin two numbers.
sheet-rule-roll-table = Roll or spin a number. Multiply it by { $table }.
sheet-rule-sum = Add the numbers.
sheet-rule-difference = Take the smaller from the larger.
sheet-rule-product = Multiply the numbers.
sheet-rule-side = Find a box with that number. Draw one of its sides.

## On paper: the note under the rules

sheet-rule-border = The border is already drawn.
sheet-rule-teams = Play in the order of the names.
sheet-rule-ten = Use the spinners, or ten-sided dice (0 is 10).
sheet-rule-tables = One spinner has { $tables }, and the other 1 to 10.
sheet-rule-pass = No such box? Pass. Three passes each in a row? Finish without the dice.
sheet-rule-no-pass = No such box? Try once more. Still none? Draw any line.

## On paper: the dice investigation

sheet-sums-title = Two dice: which sum comes up most?
sheet-differences-title = Two dice: which difference comes up most?
sheet-products-title = Two dice: which product comes up most?
sheet-sums-task = Fill in the table: add the two dice.
sheet-differences-task = Fill in the table: take the smaller from the larger.
sheet-products-task = Fill in the table: multiply the two dice.
sheet-tally-task = Roll two ordinary dice 36 times. Make a mark for each result.
sheet-tally-task-ten = Roll two ten-sided dice 100 times (0 is 10). Make a mark for each result.
sheet-tally-example = a result that came up 7 times
sheet-tally-answer = The average for { $rolls } rolls. Real tallies will differ.
sheet-tally-result = Result
sheet-tally-marks = Tally
sheet-tally-total = Total
sheet-ask-observed = Which result did you roll most often?
sheet-ask-likeliest = Which number fills the most squares of the table?
sheet-ask-rarest = Which number fills the fewest squares?
sheet-ask-parity = Has the table more even numbers than odd ones?
sheet-ask-why = Why do some results come up more often than others?
sheet-answer-observed = It differs from pair to pair: whichever has the most marks is right.
sheet-answer-why = The dice can make them in more ways.
sheet-answer-one = { $result }: it fills { $ways } of the { $total } squares of the table ({ $percent }%).
sheet-answer-each = { $results }: each fills { $ways } of the { $total } squares ({ $percent }%).
sheet-answer-even = Yes. Even: { $even } squares. Odd: { $odd }.
sheet-answer-equal = No, there are as many. Even: { $even } squares. Odd: { $odd }.

## On paper: puzzles

sheet-puzzles-title = Dots and Boxes puzzles
sheet-puzzles-task = Your turn! Draw it on each board. Stop after a line that closes no box. You may take boxes, or leave them. Your opponent never slips.
sheet-warm-up-task = Your turn! Draw it on each board.
sheet-warm-up-take = Take every box that you can.
sheet-warm-up-safe = Then draw a line that is no box’s third side.
sheet-warm-up-gift = None left? Give away as few boxes as you can.
sheet-puzzles-key = Each dashed line is a right answer. If there are thin lines, draw them first: they take boxes. Any other right answers are listed under the board.
sheet-puzzles-waiting = Waiting for the puzzles…
sheet-puzzle = No. { $number }. { $goal }
sheet-puzzle-score = You ({ $you-initial }): { $you }. Opponent ({ $other-initial }): { $other }.
sheet-opponent-initial = X

## On paper: spinners

sheet-spinners-title = No dice? Use these spinners
sheet-spinners-task = Cut along the dashed lines. Put a paper clip on the dot, hold it there with the tip of a pencil, and flick it. If it stops on a line, flick it again.

## On paper: a tournament

sheet-tournament-title = Dots and Boxes tournament
sheet-tournament-rules = Write a name beside each number. In each round, play the number in your row. The one on the left starts. A win is 2 points, and a tie is 1.
sheet-tournament-example = number 1 has five boxes, and number 2 has four. So number 1 writes 2 points in the list.
sheet-tournament-bye-rule = Sitting out is 1 point.
sheet-tournament-bye = Sits out: { $number }
sheet-tournament-points = Points
sheet-tournament-place = Place
sheet-round = Round { $number }
