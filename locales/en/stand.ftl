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
organiser-print-about = You get three pages: a poster, eight cards with a puzzle for visitors to take home, and a page for whoever minds the stand, with what to say and the answers.
organiser-print = Print the poster and the cards
poster-challenge = Can you beat the computer?
poster-challenge-friends = Who will win the most boxes?
poster-scan = Scan the code, and play at home too.

## The three doors

stand-tagline = Two dots, one line, and a secret that wins games. Can you find it?
stand-play = Play a game
stand-challenge-about = Half a minute, you against the computer
stand-play-about = Alone, or with up to three friends
stand-why-about = The mathematics of the game

## The first screen, on the organiser’s page

organiser-welcome = Welcome your visitors
organiser-start = The first screen
organiser-start-choice = Three doors
organiser-start-challenge = The challenge
organiser-start-game = A game
organiser-start-about = The three doors lead to a challenge of half a minute, to a game, and to the mathematics behind it.
organiser-name = Your school or department, for the screen and the poster (optional)
organiser-name-cut = That is too long. Only the first { $count } characters will be shown.

## The cards to take home, and the page for a volunteer

card-question = Your move. Can you win?
card-scan = Scan the code for the answer.
card-rules = Take turns joining two neighbouring dots. Close a box and it is yours, and you must draw again. Most boxes wins.
volunteer-title = For whoever minds the stand
volunteer-say = What to say
volunteer-say-invite = “Have you got half a minute? Try to beat the computer.” Open the quick challenge.
volunteer-say-rules = “Draw the fourth side of a box and it is yours. After each box you must draw again.”
volunteer-say-wait = Let them lose: it is natural to take every box. Then ask, “Did you have to take them all?”
volunteer-say-trick = Once they have won: “You gave two boxes away, so the computer had to open the long chain for you. Try it on a friend!” Hand them a card.
volunteer-say-maths = For the curious, “Why does it work?” shows that turns = dots + lines that close two boxes at once. That tells you who will have the last turn.
volunteer-answers = The answers
volunteer-answers-about = Each challenge has eight boards. The deciding line is dashed. The cards have the boards of the first challenge.
volunteer-reset = Starting afresh
volunteer-reset-now = Press “{ $button }” at the top of the screen. Unless that was switched off, the stand also starts afresh by itself when nobody plays.
volunteer-reset-change = To change or leave the stand, press “{ $button }” beside a game and type { $code }.
