## Playing live

live-title = Live game
live-offer = Play live
live-offer-about = Or move here, and send it as a link.
live-invite = Invite the others
live-invite-help = Let them scan the code, or send them the link.
live-invite-watchers = Whoever opens the link now can watch.
live-invite-text = Play Dots and Boxes with me, live: { $link }
live-invite-short = Invite
live-link = Link to this table
live-link-local = This link works only on this computer. For other devices, open the game by its address on the network.
live-new-table = New table
live-change = Change the game
live-change-help = This opens a new table, with a new link to send.
live-open = Open the table
live-leave = Leave the table
live-by-link = Go on by link
live-not-kept = This browser cannot save the game. Keep this page open, or you may lose your seat.
live-no-hints = There are no hints in a live game.

## Arriving

live-invited = You are invited to a game!
live-welcome = Welcome to the table!
live-seated = Welcome! You are { $name }.
live-watching = All the seats are taken, so you are watching.
live-board = The board is { $size }.
live-no-extra-turn = A box gives no extra turn.
live-you-start = You start.
live-they-start = { $who } starts.
live-arriving = Finding you a seat
live-host-needed = Whoever invited you must have the game open.
live-waiting = Waiting for { $count ->
    [one] one more player
   *[other] { $count } more players
}
live-not-started = The game starts when every seat is taken.
live-not-your-turn = One moment: it is not your turn.

## Who is there

live-seats = At the table
live-name-yours = { $name } (you)
live-seat-free = free seat
live-seat-unknown = no news yet
live-seat-here = here
live-seat-away = dropped out
live-is-here = { $who } is here.
live-dropped-out = { $who } has dropped out, but can come back.
live-unreachable = The table cannot be reached. Check your connection: we keep trying.
live-lost = The connection is lost. Your lines are safe, and we keep trying.
live-reconnected = You are connected again.

## Asking the others

live-undo-asked = { $who } would like to take back { $line }.
live-undo-question = Is that all right?
live-agree = Yes, take it back
live-refuse = No
live-undo-waiting = The line is taken back once everyone agrees.
live-undo-refused = Not everyone agrees, so the line stays.
live-rematch-asked = { $who } would like to play again.
live-rematch-waiting = The next game starts when everyone is ready.
