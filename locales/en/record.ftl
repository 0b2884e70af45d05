## The record

record-title = Record
record-empty = Games that you finish against the computer will appear here.
record-table = By opponent and board
record-game = Game
record-wins = Wins
record-draws = Ties
record-losses = Losses
record-total = Total
record-biggest = Biggest win
record-recent = Last games
record-review = Review
record-won = Won { $yours }–{ $computers }
record-drawn = Tied { $yours }–{ $computers }
record-lost = Lost { $yours }–{ $computers }
record-no-extra = no extra turn
record-border = border drawn
record-unkept = The record cannot be kept: this browser’s storage is blocked or full. New results last until you close the page.
record-damaged = { $count ->
    [one] { $count } stored result is damaged and is not shown. It is
   *[other] { $count } stored results are damaged and are not shown. They are
} left untouched.
record-newer = { $count ->
    [one] { $count } result comes from a newer version of the game and is not shown. It is
   *[other] { $count } results come from a newer version of the game and are not shown. They are
} left untouched.
record-clear = Clear my record
record-clear-question = Clear your whole record? The ticks on the ladder go with it. This cannot be undone.
record-clear-agree = Yes, clear it
record-cleared = The record is cleared.
backup-about = With a file you can take your record, the ladder, your lessons and your unfinished games to another browser.
backup-at-risk = This browser may delete your record and your games. Safari does so after a week without a visit. An app on the home screen starts with none of them: take them there with a file.
backup-save = Save to a file
backup-load = Load from a file
backup-file = pipopipette-record.txt
backup-loaded = { $count ->
    [0] Everything in that file was already here
    [one] { $count } game, lesson or puzzle was added
   *[other] { $count } games, lessons and puzzles were added
}.
backup-no-room = Only part of the file fits, because this browser’s storage is full or blocked. Games, lessons and puzzles added: { $added } of { $count }.
backup-too-large = That file is too large to come from this game. Nothing was changed.
backup-not-ours = That file was not saved by this game. Nothing was changed.
backup-newer = That file comes from a newer version of the game. Reload the page, and try again.
backup-damaged = Row { $row } of that file is damaged. Nothing was changed.
