## The board, as a screen reader meets it

board-label = Plansza { $size }
board-instructions = Kreskę wybierasz strzałkami, a rysujesz klawiszem Enter lub spacją.
line-free = wolna
line-yours = narysowana przez ciebie
line-computers = narysowana przez komputer
line-players = narysowana, ma ją { $name }
line-border = brzeg
line-drawn = narysowana
line-closes = zamyka { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}
line-gift = oddaje pole
line-hint = podpowiedź
line-last = ostatni ruch
line-number = liczba { $number }
line-numbers = liczby { $first } i { $second }
line-allowed = dozwolona
line-not-allowed = niedozwolona
no-closing-line = Żadna kreska nie zamyka pola.
no-safe-line = Nie ma już bezpiecznych kresek.
no-playable-line = Teraz nie można narysować żadnej kreski.

## The board as text

side-top = u góry
side-right = z prawej
side-bottom = u dołu
side-left = z lewej
box-empty = bez boków
box-sides = { $count ->
    [one] { $count } bok
    [few] { $count } boki
   *[many] { $count } boków
}, { $sides }
box-yours = zamknięte, twoje
box-computers = zamknięte, komputera
box-players = zamknięte, ma je { $name }

## Chains

chains-none = Nie ma łańcuchów.
chains-count = { $long ->
    [one] { $long } długi łańcuch
    [few] { $long } długie łańcuchy
   *[many] { $long } długich łańcuchów
}, { $short ->
    [one] { $short } krótki łańcuch
    [few] { $short } krótkie łańcuchy
   *[many] { $short } krótkich łańcuchów
}, { $loops ->
    [one] { $loops } pętla
    [few] { $loops } pętle
   *[many] { $loops } pętli
}.
chain-single = Pojedyncze pole { $first }.
chain-run = Łańcuch długości { $length }, od { $first } do { $last }.
chain-loop = Pętla długości { $length }, przez { $first }.
chains-on-offer = Do wzięcia: { $boxes }.
safe-lines-left = { $count ->
    [0] Nie ma już bezpiecznych kresek
    [one] Została { $count } bezpieczna kreska
    [few] Zostały { $count } bezpieczne kreski
   *[many] Zostało { $count } bezpiecznych kresek
}.

## A turn

the-computer = Komputer
you-draw = Rysujesz { $line }.
they-draw = { $who } rysuje { $line }.
you-then-draw = Potem rysujesz { $line }.
they-then-draw = Potem rysuje { $line }.
you-take = Rysujesz { $lines } i zdobywasz { $boxes ->
    [one] { $boxes } pole
    [few] { $boxes } pola
   *[many] { $boxes } pól
}.
they-take = { $who } rysuje { $lines } i zdobywa { $boxes ->
    [one] { $boxes } pole
    [few] { $boxes } pola
   *[many] { $boxes } pól
}.
run-of-lines = { $count ->
    [one] { $count } kreskę
    [few] { $count } kreski
   *[many] { $count } kresek
} od { $first } do { $last }
spoken-sum = { $first } plus { $second }
spoken-difference = { $first } minus { $second }
spoken-product = { $first } razy { $second }
spoken-result = { $sum }, czyli { $result }
you-roll = Wyrzucasz { $sum }.
they-roll = { $who } wyrzuca { $sum }.
you-pass = Oddajesz ruch.
they-pass = { $who } oddaje ruch.
no-moves-yet = Nie było jeszcze żadnego ruchu.
score = Wynik: { $numbers }.
you-and-computer = ty { $you }, komputer { $computer }
you-and-friend = ty { $you }, druga osoba { $friend }
side-number = { $name } ({ $number })

## How the game stands

turn-yours = Twój ruch
turn-computers = Ruch komputera
turn-far-away = Ruch drugiej osoby
turn-players = Ruch: { $name }
decided-yours = Już wygrywasz: masz ponad połowę pól!
decided-computers = Komputer już wygrywa: ma ponad połowę pól.
decided-players = { $name } już wygrywa: ma ponad połowę pól.
decided-lead = Nie do dogonienia: { $name }.
result-yours = Wygrywasz
result-computers = Wygrywa komputer
result-far-away = Wygrywa druga osoba
result-players = Wygrywa { $name }
result-team = Wygrywają { $names }
result-draw = Remis
result-shared = Wspólnie wygrywają { $names }

## Why a move is refused

refused-unreadable = Wpisz dwie kropki, na przykład B2 C2.
refused-off-board = To poza planszą: są tu kropki od A1 do { $last }.
refused-not-neighbours = Te kropki nie leżą obok siebie. Połącz dwie sąsiednie, poziomo lub pionowo.
refused-drawn = Kreska { $line } już tu jest.
refused-box = W tym polu jest { $number }, a twój wynik to { $rolled }.
refused-boxes = W tych polach są { $first } i { $second }, a twój wynik to { $rolled }.
refused-try-again = Policz jeszcze raz i wybierz inne pole.
refused-pass = Nie oddawaj ruchu: masz { $rolled }, a jest wolne pole z takim wynikiem. Znajdziesz je?
refused-roll-first = Najpierw rzuć kostkami.
refused-rolled = Kostki są już rzucone.
refused-no-dice = W tej grze nie ma kostek.
refused-over = Gra już się skończyła.

## Typed moves

typed-label = Wpisz ruch
typed-example = Dwie kropki, na przykład B2 C2
typed-draw = Rysuj

## A player who has typed no name. The scoreboard shows the seat’s number beside it.

seat-1 = Niebieski
seat-1-turn = Rysuje niebieski
seat-1-wins = Wygrywa niebieski
seat-2 = Oranż
seat-2-turn = Rysuje oranż
seat-2-wins = Wygrywa oranż
seat-3 = Zielony
seat-3-turn = Rysuje zielony
seat-3-wins = Wygrywa zielony
seat-4 = Fioletowy
seat-4-turn = Rysuje fioletowy
seat-4-wins = Wygrywa fioletowy
