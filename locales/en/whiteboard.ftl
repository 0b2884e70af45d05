## The page

whiteboard-title = On the whiteboard
whiteboard-description = Big pictures, questions and a game of Dots and Boxes for the whole class.
whiteboard-lessons = A lesson’s pictures and questions
whiteboard-games = Just a game
whiteboard-halves = Half the class against the other half
whiteboard-computer = The class against the computer
whiteboard-option = Big view, for a whiteboard

## The controls. The teacher's sheet quotes “Play”, “Pictures” and “Show the result”

whiteboard-place = Picture { $number } of { $total }
whiteboard-answer = Show the answer
whiteboard-next = Next
whiteboard-back = Back
whiteboard-play = Play
whiteboard-pictures = Pictures
whiteboard-result = Show the result
whiteboard-full-screen = Full screen
whiteboard-leave = Leave
whiteboard-last = That was the last picture.

## What a screen reader is told of a picture

slide-drawn = Drawn: { $lines }.
slide-free = All lines are drawn but { $lines }.
slide-numbers = The boxes, row by row: { $numbers }.
slide-table = A table of results, with a row for each face of one die and a column for each face of the other

## Lesson 1

slide-name = What is this line called?
slide-name-answer = B2–C2: it goes from dot B2 to dot C2.
slide-owner = You drew three sides. Your opponent draws the fourth. Whose is the box?
slide-owner-answer = Your opponent’s! Only the fourth side counts.
slide-safe = Which lines give no box away?
slide-safe-answer = { $lines }. They are safe: none is a third side.
slide-tie = Can a game on this board end in a tie?
slide-tie-answer = No. 9 boxes cannot be shared equally. Whoever gets 5 has won.

## Lesson 2

slide-roll = The dice say { $sum }. Where may you draw?
slide-roll-answer = { $equation }. Draw one side of the box with { $result }.
slide-square = One die shows 5, and the other 3. What goes in their square?
slide-square-answer = { $equation }. Each square is one way in which two dice can fall.
slide-commonest = Which result has the best chance?
slide-rarest = Which result has the smallest chance?
slide-ways = { $results }! { $count ->
    [one] It fills
   *[other] Each fills
} { $ways } of the 36 squares.
slide-luck = We rolled another number more often. Did we make a mistake?
slide-luck-answer = No, that often happens in a few rolls. The more you roll, the more it looks like the table.

## Lesson 3

slide-run = Your turn. How many boxes can you take, one after another?
slide-run-answer = { $boxes }. Each one opens the next: that is a chain.
slide-gift = Every line gives a chain away. Which chain do you give?
slide-gift-answer = The short one, by its middle line. Your opponent takes 2 boxes, and must open the 7 for you.
slide-greedy = You take all three boxes at the top. How does the game end?
slide-greedy-answer = { $you }–{ $other }. You must draw again, and that opens the other chain.
slide-better = Can you do better?
slide-better-answer = Yes! Take one box, then draw D1–D2 and leave two. You will win { $you }–{ $other }.
