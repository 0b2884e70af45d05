## The articles, whose texts are in articles/

articles = Articles
articles-more = Read on
article-failed = The article could not be loaded. Check your connection.
article-retry = Try again
article-rules-label = How to play
article-rules-title = How to play Dots and Boxes
article-rules-description = The rules in a minute, then the twelve opponents, games with friends or by link, the options and the version with dice.
article-strategy-label = Strategy
article-strategy-title = How to win at Dots and Boxes
article-strategy-description = Chains, loops, the double-cross and the long chain rule, with three endgames to play.
article-history-label = History and names
article-history-title = The game’s history and names
article-history-description = From the students of the École Polytechnique to Édouard Lucas’s Pipopipette, and what the game is called today.
article-solved-label = Solved boards
article-solved-title = Who wins with perfect play?
article-solved-description = The boards whose result is known, from 2×2 to 4×5, and what has been claimed for 5×5.
article-paper-label = On paper
article-paper-title = Playing on paper
article-paper-description = Squared paper and two pens: which size to draw, what to agree on first, and ideas and sheets for the classroom.
article-teachers-title = For teachers: three lessons
article-teachers-label = For teachers
article-teachers-description = Three 45-minute lessons for children of about eight, each with its sheets, its answers and a game for the whiteboard.
article-method-label = Method and privacy
article-method-title = Method and privacy
article-method-description = What we computed, what we only report, and what stays in your browser.

## Their tables

table-results = Results
table-ways = Ways in 36
table-chance = Chance of each
table-board = Board
table-usual-rules = Usual rules
table-border = Border drawn
table-first-wins = first player wins by { $margin }
table-second-wins = second player wins by { $margin }
table-draw = tie
