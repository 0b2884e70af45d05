## Settings

settings-title = Settings
mode-legend = Who plays
mode-computer = Computer
level-legend = Opponent
first-legend = Who starts
first-alternate = Each in turn
name-label = Name of player { $number }
name-too-long = A name can have up to { $count } characters.

## Rules and help

rules-title = Rules and help
rule-draw = Take turns to join two neighbouring dots, across or down.
rule-box-again = Whoever draws a box’s fourth side wins the box, and draws again.
rule-box = Whoever draws a box’s fourth side wins the box. Then it is the next player’s turn.
rule-dice = Before each line, roll two dice. Draw a side of a box that shows the result; if there is none, pass.
rule-dice-no-pass = Before each line, roll two dice. Draw a side of a box that shows the result. There is always one.
rule-win = When all the boxes are taken, whoever has the most wins.
option-work-out = Work it out yourself

## Keys

keys-title = Keys to use on the board
keys-arrows = Arrows
keys-ends = Home, End
keys-enter = Enter, Space
key-move = Move between lines. Up and Down visit horizontal and vertical lines in turn.
key-ends = First or last line in the row (with Ctrl, on the board)
key-draw = Draw the line
key-closing = Next line that closes a box
key-safe = Next safe line
key-playable = Next line that may be drawn
key-chains = Say the chains
key-last = Say the last turn
key-score = Say the score
mode-friends = Friends
mode-away = Far away
mode-away-about = Make your move and send it as a link. The other player answers in the same way.
player-count = { $count } players
players-legend = How many play
two-teams = Two teams
teams-about = Players 1 and 3 play against 2 and 4.
with-dice = dice
size-other = Other
ladder-beaten = beaten
settings-for-next = These choices are for your next game.
rules-locked = The game has started. To change its rules, first press “New game”.
option-coordinates = Show letters and numbers at the dots
option-sound = Sounds
dice-about = The game is then played with dice, to practise arithmetic.
dice-practise = What to practise
