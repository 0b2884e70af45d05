## Open-day mode

kiosk-switch = Open-day mode
kiosk-about = For a stand that nobody minds: a large board, no links, and a fresh start for each visitor. The settings now chosen are the ones that come back.
kiosk-organiser = For the organiser
kiosk-idle-legend = Start afresh after no input for
kiosk-seconds = { $count } s
kiosk-never = Never
kiosk-full-screen = Full screen
kiosk-how = How to play
kiosk-step-draw = Join two dots
kiosk-step-box-again = Close a box and go again
kiosk-step-box = Close a box to win it
kiosk-step-win = Most boxes wins
kiosk-trick = Discover the winners' trick
kiosk-today = Visitors against the computer, today
kiosk-visitors = Visitors
kiosk-draws = Draws
kiosk-take-home = Take the game home
kiosk-qr = QR code for { $link }
kiosk-still-there = Still playing?
kiosk-countdown = Touch the screen or press a key, or the game starts afresh in { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}.
