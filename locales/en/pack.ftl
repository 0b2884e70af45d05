## The pupils' sheet of lesson 1

pack-lines-title = Line detectives
pack-close-example = One box has three sides. The dashed line is the fourth: it closes the box.
pack-close-task = On each board, draw the line that closes a box.
pack-safe-example = A third side gives a box away. The dashed lines are safe: after either, no box has three sides.
pack-safe-task = On each board, draw one safe line.
pack-lines-example = A line goes from one dot to the next. Here 6 lines go across, and 6 go down. 6 + 6 = 12 lines.
pack-lines-task = How many lines has each board?
pack-lines-blank = Lines:
pack-lines-question = A board is { $side } boxes wide and { $side } high. How many lines fit on it?
pack-lines-answer = { $all }. Across: { $rows } × { $side } = { $half }. Just as many go down.

## The pupils' sheet of lesson 3

pack-chains-title = The secret of the chains
pack-chain-example = Close box 1, and you can close box 2, then 3, then 4. That is a chain of 4 boxes.
pack-chain-task = Start at box 1. How many boxes has that chain?
pack-chain-blank = Boxes:
pack-gift-example = Here every line gives something away: 1 box, or a chain of 3. Give away the smaller gift! It has a cross.
pack-gift-task = You must give a chain away. Put crosses in the shortest.
pack-leave-first = Start to take the chain. Stop when two boxes are left.
pack-leave-then = Draw the line at the far end. You give those two away!
pack-leave-last = Your opponent takes them, and must open the other chain. You win { $you }–{ $other }!
pack-leave-task = Find the box with three sides. Then draw your lines as in pictures 1 and 2.
pack-leave-key = Wins { $you }–{ $other }
pack-play-task = Play each other, and try the trick. Put your sign in each box that you close.
pack-why-leave = Why does it pay to give two boxes away?
pack-why-leave-answer = Whoever takes them must draw again, and so opens the next chain. That chain is worth more than two boxes.
pack-when-take = When is it better to take the last two boxes as well?
pack-when-take-answer = When there is too little left to win by leaving them: above all, in the last chain of the game.
pack-empty-side = This side stays empty, so that the spinners can be cut out.

## The teacher's sheet

plan-title = For the teacher – { $lesson }
plan-aim = Aim
plan-prepare = Before you start
plan-print = Print on both sides, and keep this sheet. Your { $pupils } pupils share { $sheets } sheets, one for each pair.
plan-print-large = Print on both sides, and keep this sheet. Your { $pupils } pupils share { $sheets } sheets in large print, two for each pair.
plan-odd-pupil = One pupil has no partner, but has a sheet too: they play with you, or take on a pair.
plan-versions = Look at the foot of each sheet: one small dot means easier tasks, and two mean harder ones.
plan-pencils = Each pupil needs a pencil.
plan-dice = Each pair needs pencils and two ordinary dice.
plan-spinners = Cut out the spinners on the last sheets. Each pair needs a card of them, a paper clip and pencils.
plan-spinners-and-dice = Cut out the spinners on the last sheets. Each pair needs a card of them, a paper clip, pencils, and two ordinary dice for the back of the sheet.
plan-other-dice = Each pair needs pencils, the dice that its sheet names, and two ordinary dice for the back of the sheet.
plan-whiteboard = Open the pictures on the whiteboard, by the code or the address below. The right arrow shows the answer, and then the next picture. “Play” starts the game, and “Pictures” leads back.
plan-code = For the whiteboard
plan-steps = The 45 minutes
plan-minutes = { $count } min
plan-span = from { $from } to { $to }
plan-slide = Picture { $number }. { $question }
plan-mistakes = Usual mistakes
plan-answers = The pupils’ sheet
plan-dashes = Dashes are the lines to draw. In the task on safe lines, any one of them is enough.
plan-crosses = Dashes are the lines to draw, and crosses the boxes given away. A score is the game’s end if nobody slips.
plan-easier = Easier (one dot)
plan-harder = Harder (two dots)

## Lesson 1's plan

plan-game-aim = The children play by the rules, name a line by its two dots, see that a third side gives a box away, and count a board’s lines by rows.
plan-game-rules = Tell the rules: take turns to join two neighbouring dots. Whoever draws a box’s fourth side wins it, and must draw again. Most boxes wins. Then ask:
plan-game-together = Press “Play”. One half of the class plays the other. A different child calls out each line, and you tap it.
plan-game-pairs = Hand out the sheets. Each child writes their name beside the circle or the triangle. Pairs play on the grids, and take turns to start.
plan-game-talk = Pencils down. Ask which side of a box is dangerous to draw (the third). Then:
plan-game-tasks = Pairs do tasks 1 to 4, under “Line detectives”. Each has its example above it. Whoever finishes early plays another game.
plan-game-end = Let two or three pairs tell how they counted. Check together:
plan-game-owner = “I drew three sides, so the box is mine.” Only the fourth side counts.
plan-game-again = Forgetting to draw again after a box. It is a must, even when it hurts.
plan-game-twice = Counting 4 lines for each box, which gives 36 for 3×3. Neighbouring boxes share a side: let the child tick each line as they count.

## Lesson 2's plan

plan-dice-aim = The children practise their arithmetic in a game, and find out why two dice give some results more often than others.
plan-dice-rules = Recall that the fourth side wins a box. Today you roll first, work out the result, and may only draw a side of a box with that number.
plan-dice-together = Press “Play”, and let two halves of the class play a few turns. Roll, let the class work it out, and only then press “Show the result”. A child calls out the line.
plan-dice-pairs = Hand out the sheets and the dice. Pairs play on the numbered grids. Whoever rolls says the whole calculation aloud, and the other checks it.
plan-dice-talk = Ask which numbers they had to wait for, and collect guesses about why. Then show how the table of two ordinary dice works:
plan-dice-tasks = Pairs turn the sheet over. They fill in the table, then one rolls while the other tallies, and they answer questions 3 to 5.
plan-dice-end = Ask each pair which result they rolled most often, and write those up. Then:
plan-dice-whole = Taking a box as soon as its number comes up. A roll gives only one side.
plan-dice-order = Counting 5 and 3, and 3 and 5, as one way. With dice of two colours the children see that they are two.
plan-dice-luck = Believing that a number which has not come up is now due. Dice remember nothing.

## Lesson 3's plan

plan-chains-aim = The children plan ahead: they count a chain, choose the smaller gift, and find that giving two boxes away can win the game. They should know the game from lesson 1.
plan-chains-count = Recall that whoever closes a box must draw again. Ask the question below. Then hand out the sheets, and let pairs do task 1.
plan-chains-gift = Let the class vote on the question below. Then pairs do task 2.
plan-chains-leave = Ask both questions, and give them time to look for the trick. Then pairs turn the sheet over, and do task 3.
plan-chains-together = Press “Play”: the class takes on the computer, which always takes every box. The board outlines the chains. Before you take one, ask: all of it, or leave two?
plan-chains-pairs = Pairs play each other on the grids of task 4.
plan-chains-end = Pairs write their answer to question 5. Hear a few, and end with:
plan-chains-bend = Stopping the count where a chain turns a corner. Let the child walk through it with a finger, as through a corridor.
plan-chains-middle = Drawing the line between the last two boxes. That takes one of them: the line to draw is the one at the far end.
plan-chains-last = Leaving two boxes in the last chain too. Nothing comes after it, so take them all.
