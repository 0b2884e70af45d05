## Open-day mode

stand-switch = Open-day mode
stand-organiser = For the organiser
stand-idle-legend = If nobody plays, start afresh after
stand-seconds = { $count } s
stand-never = Never
stand-full-screen = Full screen
stand-how = How to play
stand-step-draw = Join two dots
stand-step-box-again = Close a box and go again
stand-step-box = Close a box to win it
stand-step-win = Get the most boxes
stand-trick = Learn the trick
stand-today = Visitors against the computer, today
stand-visitors = Visitors
stand-draws = Ties
stand-take-home = Take the game home
stand-qr = QR code for { $link }
stand-still-there = Still playing?
stand-countdown = Touch the screen or press a key, or the game starts afresh in { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}.
stand-next-visitor = New player
stand-invitation = Touch the screen to play!
stand-against-computer = Against the computer
stand-starts-lost = On 3×3, whoever starts loses if the other player makes no mistake.
stand-let-computer-start = Let the computer start
stand-unlock = To change the stand, type { $code }
stand-keep = Keep these settings
stand-keep-about = A visitor’s choices last only for that visit. To give every visitor the settings and the language that are on the screen now, press the button below.
organiser-title = Run a stand at an open day
organiser-label = Open day
organiser-description = Set up a tablet or a projector that looks after itself all day, and starts afresh for each visitor.
organiser-choose = Choose the game
organiser-two-minutes = A game on 4×4 takes about two minutes. The stand will use the language of this page.
organiser-opening = Open the stand
organiser-open = Open the stand on this device
organiser-other-tablets = On any other tablet, scan this code or open the link.
organiser-leaving = To change or leave the stand later, press “For the organiser” on its screen.
organiser-offline = Check that it works offline
organiser-offline-waiting = This browser is not ready yet. Keep the page open while it has a connection.
organiser-offline-count = Files stored: { $kept } of { $total }
organiser-offline-ready = This browser is ready: the game works here without a connection. Safari forgets it after a week without a visit, so open it again the day before.
organiser-offline-never = This browser cannot keep the game for offline use. That needs an address that starts with https, and a window that is not private.
organiser-pinning = Pin the screen
organiser-ipad = In Settings, under Accessibility, switch on Guided Access and choose a passcode. Open the stand, press the top button or the Home button three times, and tap Start.
organiser-ipad-limits = Switch Auto-Lock off, under Display & Brightness. On an iPad a swipe leaves full screen, and “New player” cannot undo a visitor’s zoom, so check on the screen now and then.
organiser-android = In Settings, search for app pinning and switch it on. Open the stand, show the recent apps, tap the browser’s icon, and choose Pin. The names differ a little between makers.
organiser-installing = To hide the browser’s bars, open the stand first and then add it to the home screen. It will open as the stand. On an iPad that app keeps its own files, so open it once with a connection and leave it open for a minute.
organiser-printing = Print a poster and cards
organiser-print-about = You get two pages: a poster for the stand, and eight cards with the rules and a QR code for visitors to take home.
organiser-print = Print the poster and the cards
poster-challenge = Can you beat the computer?
poster-challenge-friends = Who will win the most boxes?
poster-scan = Scan the code, and play at home too.
