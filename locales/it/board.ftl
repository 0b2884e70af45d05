## The board, as a screen reader meets it

board-label = Griglia di { $size } caselle
board-instructions = Scegli una linea con le frecce, poi tracciala con Invio o Spazio.
line-free = libera
line-yours = tracciata da te
line-computers = tracciata dal computer
line-players = tracciata da { $name }
line-border = bordo
line-drawn = tracciata
line-closes = chiude { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}
line-gift = regala una casella
line-hint = suggerita
line-last = ultimo turno
line-number = numero { $number }
line-numbers = numeri { $first } e { $second }
line-allowed = si può tracciare
line-not-allowed = non si può tracciare
no-closing-line = Nessuna linea chiude una casella.
no-safe-line = Non restano linee sicure.
no-playable-line = Ora non si può tracciare nessuna linea.

## The board as text

side-top = in alto
side-right = a destra
side-bottom = in basso
side-left = a sinistra
box-empty = nessun lato
box-sides = { $count ->
    [one] { $count } lato
   *[other] { $count } lati
}, { $sides }
box-yours = chiusa, tua
box-computers = chiusa, del computer
box-players = chiusa, di { $name }

## Chains

chains-none = Nessuna catena.
chains-count = Catene lunghe: { $long }, catene corte: { $short }, anelli: { $loops }.
chain-single = Casella isolata in { $first }.
chain-run = Catena di { $length }, da { $first } a { $last }.
chain-loop = Anello di { $length }, che passa per { $first }.
chains-on-offer = Da prendere: { $boxes }.
safe-lines-left = { $count ->
    [0] Non restano linee sicure
    [one] Resta { $count } linea sicura
   *[other] Restano { $count } linee sicure
}.

## A turn

the-computer = Il computer
you-draw = Tracci { $line }.
they-draw = { $who } traccia { $line }.
you-then-draw = Poi tracci { $line }.
they-then-draw = Poi traccia { $line }.
you-take = Tracci { $lines } e conquisti { $boxes ->
    [one] { $boxes } casella
   *[other] { $boxes } caselle
}.
they-take = { $who } traccia { $lines } e conquista { $boxes ->
    [one] { $boxes } casella
   *[other] { $boxes } caselle
}.
run-of-lines = { $count ->
    [one] { $count } linea
   *[other] { $count } linee
} da { $first } a { $last }
spoken-sum = { $first } più { $second }
spoken-difference = { $first } meno { $second }
spoken-product = { $first } per { $second }
spoken-result = { $sum }, che fa { $result }
you-roll = Tiri i dadi: { $sum }.
they-roll = { $who } tira i dadi: { $sum }.
you-pass = Passi il turno.
they-pass = { $who } passa il turno.
no-moves-yet = Ancora nessuna mossa.
score = Punteggio: { $numbers }.
you-and-computer = tu { $you }, computer { $computer }
you-and-friend = tu { $you }, l’altra persona { $friend }
side-number = { $name } ({ $number })

## How the game stands

turn-yours = Tocca a te
turn-computers = Tocca al computer
turn-far-away = Tocca all’altra persona
turn-players = Turno di { $name }
decided-yours = Ormai è fatta: hai più di metà delle caselle!
decided-computers = Ormai vince il computer: ha più di metà delle caselle.
decided-players = Ormai vince { $name }: ha più di metà delle caselle.
decided-lead = Ormai nessuno può raggiungere { $name }.
result-yours = Hai vinto
result-computers = Vince il computer
result-far-away = Vince l’altra persona
result-players = Vince { $name }
result-team = Vincono { $names }
result-draw = Pareggio
result-shared = Vincono a pari merito { $names }

## Why a move is refused

refused-unreadable = Scrivi due puntini, per esempio B2 C2.
refused-off-board = Sei fuori dalla griglia: i puntini vanno da A1 a { $last }.
refused-not-neighbours = Quei puntini non sono vicini. Unisci due puntini vicini, in orizzontale o in verticale.
refused-drawn = La linea { $line } c’è già.
refused-box = Questa casella ha il numero { $number }, ma tu hai fatto { $rolled }.
refused-boxes = Queste caselle hanno i numeri { $first } e { $second }, ma tu hai fatto { $rolled }.
refused-try-again = Rifai il conto e scegli un’altra casella.
refused-pass = Non passare: hai fatto { $rolled } e una casella libera ha quel risultato. La trovi?
refused-roll-first = Prima tira i dadi.
refused-rolled = Hai già tirato i dadi.
refused-no-dice = In questa partita non ci sono dadi.
refused-over = La partita è finita.

## Typed moves

typed-label = Scrivi una mossa
typed-example = Due puntini, per esempio B2 C2
typed-draw = Traccia

## A player who has typed no name. The scoreboard shows the seat’s number beside it.

seat-1 = Blu
seat-1-turn = Tocca al blu
seat-1-wins = Vince il blu
seat-2 = Arancione
seat-2-turn = Tocca all’arancione
seat-2-wins = Vince l’arancione
seat-3 = Verde
seat-3-turn = Tocca al verde
seat-3-wins = Vince il verde
seat-4 = Viola
seat-4-turn = Tocca al viola
seat-4-wins = Vince il viola
