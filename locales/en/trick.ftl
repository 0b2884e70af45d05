## In a game. The count is at least 2, and “what” is one of the three “opened” messages.

trick-i-leave = I’m leaving these { $count } boxes for you.
trick-you-leave = That’s the trick! You leave { $count } boxes.
trick-they-leave = { $who } leaves { $count } boxes. That’s the trick!
trick-then-you-open = But then you must open { $what }…
trick-taker-opens = Whoever takes them must open { $what }.
trick-taker-moves = Whoever takes them must draw again.
opened-chain = a long chain
opened-loop = a loop
opened-either = a long chain or a loop
trick-option = Point out the trick
trick-show = See the trick
trick-teaser = I gave you boxes, and I still won. Do you know how?
trick-exists = This game has a secret.
trick-challenge = Take the challenge

## Strings and coins

coins-option = Strings and coins
coins-about = Each box becomes a coin, and each free line a string. Cut a coin’s last string, and it is yours.
coins-on = Turn into coins
coins-off = Turn into boxes
coins-string-between = string from coin { $first } to { $second }
coins-string-to-edge = string from coin { $coin } to the edge

## The challenge

challenge-title = The quick challenge
challenge-button = Challenge
challenge-description = Three endings in Dots and Boxes, half a minute each. Can you beat the computer?
challenge-round = Challenge { $number } of { $total }
challenge-chain-task = Finish this game, and win! Tap a box’s fourth side to take the box. After each box you draw again.
challenge-loop-task = This time the computer has opened a loop: four boxes in a ring. Can you win?
challenge-sacrifice-task = There is nothing to take yet, and your first line decides the game. Can you win?
challenge-play-on = Play on to the last box.
challenge-took-all = You took all the boxes you could, so you had to draw again. That line gave the computer the whole long chain!
challenge-lost = But there is a way to win.
challenge-see-why = See why
challenge-next = Next challenge
challenge-chain-answer = Take the boxes on offer, except the last two. Skip the line between those two, and draw the next one.
challenge-loop-answer = Take nothing! Draw the line that splits the loop into two pairs.
challenge-sacrifice-answer = Do not draw the safe line. Give the single box away first, and later leave the last two boxes of a chain.
challenge-chain-moral = Give two boxes away, and the other player must open the long chain for you. Now show a friend!
challenge-loop-moral = In a loop the trick costs four boxes, and here it was worth it.
challenge-sacrifice-moral = One small gift changed who had to open the first long chain.

## The same moment, both ways

trick-title = The trick
trick-not-in-link = This link does not lead to a trick in a finished game. It may be damaged.
trick-your-turn = Now you do it to the computer! Take boxes until only { $count } are left to take, and then draw a line that closes none of them.
trick-not-yet = That was not the same trick. Have another go!
way-thinking = Working out both endings…
way-take-title = Taking everything
way-take = Every box is taken. But whoever closes a box must draw again…
way-leave-title = Leaving { $count } boxes
way-leave = The last boxes are a gift. Whoever takes them must draw again…
way-safe-title = Playing safe
way-safe = A safe line gives nothing away…
way-give-title = Giving { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} away
way-give = A small gift. Whoever takes it must draw again…
way-you-gain = You give a little away, and end with { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} more!
way-they-gain = { $who } gives a little away, and ends with { $count ->
    [one] { $count } box
   *[other] { $count } boxes
} more!
way-opened = To open it is to give it away!
way-no-gain = Here the gift brings nothing.
way-try = Now you try!
opening-you-must = You must open { $what }.
opening-you = You open { $what }.
opening-they-must = { $who } must open { $what }.
opening-they = { $who } opens { $what }.

## The review’s two endings

ending-after = After { $line }
ending-long-chains = Long chains: { $count }.
ending-no-opening = Nobody has to open a long chain.
endings-about = Here is where each line leads, if nobody makes a mistake after it.

## The show of an idle stand

show-take = Your turn. Boxes to take!
show-again = Now you must draw again…
show-oops = Oh no! The rest go to the computer.
show-question = Can you win from here?

## Why it works

maths-title = Why does it work?
maths-description = Count a game’s turns, dots and double-crosses, and discover the equation behind the long chain rule in Dots and Boxes.
maths-part = Step { $number } of { $total }
maths-turns-name = turns
maths-dots-name = dots
maths-crosses-name = double-crosses
maths-played = This is the game that was played.
maths-example = Here is a whole game between A and B.
maths-other-rules = The equation needs two players, an empty board and the usual rules. So here is an example in place of your game.
maths-another = Try another game
maths-turns-title = Count the turns
maths-turns = A turn is all that one player does before the other plays. Each turn has its number on its last line. Turns in all: { $count }.
maths-slider = Play the game again, turn by turn
maths-dots-title = Count the dots
maths-dots = That is easy: { $across } × { $down } = { $dots }.
maths-dots-equal = Just as many as the turns! Is that luck?
maths-dots-missing = Compare that with the turns. The difference is { $count }. Where does it come from?
maths-crosses-title = Count the double-crosses
maths-crosses = Sometimes one line closes two boxes at once, as it does after the trick. That line is a double-cross. In this game: { $count }.
maths-equation = Look: { $turns } = { $dots } + { $crosses }. It works in every game, however well or badly it is played!
maths-proof-title = The proof
maths-proof-lines = A comb like this joins all the dots with dots − 1 lines. Each other line adds one box. So lines = dots − 1 + boxes: { $lines } = { $dots } − 1 + { $boxes }.
maths-proof-closing = Each box is closed once, and a double-cross closes two. So the lines that close something are boxes − double-crosses: { $boxes } − { $crosses } = { $closing }.
maths-proof-turns = Every other line ends a turn: { $lines } − { $closing } = { $others }. The last turn ends with a box, which makes one more: { $turns }.
maths-proof-sum = So turns = (dots − 1 + boxes) − (boxes − double-crosses) + 1 = dots + double-crosses.
maths-rule-title = The long chain rule
maths-rule-control = Whoever keeps playing the trick takes the last long chain, and so has the last turn. Every other long chain brings one double-cross, and every loop two.
maths-rule-parity = The player who starts has turns 1, 3, 5… and wants an odd number of turns. That happens when dots + long chains is even.
maths-rule-even = This board has an even number of dots, { $dots }. So if you start, aim for an even number of long chains. It is a guide, not a guarantee.
maths-rule-odd = This board has an odd number of dots, { $dots }. So if you start, aim for an odd number of long chains. It is a guide, not a guarantee.
