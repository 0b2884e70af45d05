## The game's page

start = Inizia
computer-opens = Comincia il computer
press-start = Premi «Inizia» e il computer farà la prima mossa.
begin-by-drawing = Unisci due puntini. Se chiudi una casella, è tua!
wait-for-computer = Un attimo: tocca al computer.
wait-for-far-away = Aspetta il link con la risposta.
no-hints-far-away = A distanza si gioca senza suggerimenti.
you-win-boxes = Conquisti { $count ->
    [one] una casella
   *[other] { $count } caselle
}.
they-win-boxes = { $who } conquista { $count ->
    [one] una casella
   *[other] { $count } caselle
}.
draw-again = Gioca ancora!
nothing-to-undo = Non c’è niente da annullare.
undone = Si torna a prima di { $line }.
finding-hint = Cerco una buona linea…
hint-line = Suggerimento: { $line }.
search-failed = Il computer ora non riesce a pensare, e gioca al volo.
saved-game-dropped = La vecchia partita non si apre più. Eccone una nuova.
saved-game-newer = C’è una partita salvata da una versione più recente del sito: la teniamo da parte. Ricarica la pagina per avere quella versione.
score-label = Punteggio

## Dice

roll = Tira i dadi
pass = Passa il turno
roll-on = Tira finché qualcuno può giocare
roll-on-key = Con il tasto O si tira finché qualcuno può giocare.
roll-on-later = Si può fare dopo { $count } turni a vuoto di fila.
rolled-on = { $count ->
    [0] Al primo tiro si può già giocare
    [one] Dopo un altro turno a vuoto si può giocare
   *[other] Dopo altri { $count } turni a vuoto si può giocare
}.
begin-by-rolling = Tira i dadi, poi traccia un lato di una casella con quel risultato.
roll-again = Tira ancora!
must-pass = Quel numero non c’è: passa il turno.
lines-allowed = { $count ->
    [one] Puoi tracciare una sola linea
   *[other] Puoi scegliere tra { $count } linee
}.
work-it-out = Fai il conto, poi cerca una casella con quel numero.

## The end

copy-result = Copia il risultato
longest-runs = Più caselle di fila: { $numbers }.
share = Condividi
copied = Copiato.
copy-by-hand = Non riesco a copiarlo. Copialo tu da qui
share-win = Ho battuto il computer { $high }–{ $low } a Punti e linee ({ $level }, { $size }). Prova anche tu: { $link }
share-loss = Ho perso { $low }–{ $high } contro il computer a Punti e linee ({ $level }, { $size }). Sai fare di meglio? { $link }
share-draw = Ho pareggiato { $high }–{ $low } con il computer a Punti e linee ({ $level }, { $size }). Sai fare di meglio? { $link }
share-two = La nostra partita a Punti e linee ({ $size }) è finita { $high }–{ $low }. Prova anche tu: { $link }

## Moves and the board as text

moves-title = Mosse e tasti
board-text = Le caselle, riga per riga
game-resumed = Ecco la partita che avevi lasciato a metà.
undo-brings-back = Con «Annulla» torni alla partita lasciata a metà.
unfinished-game = Hai una partita a metà: { $setup }.
resume-game = Continuala
rematch = Rivincita
place = { $place }. { $name }: { $boxes }
share-group = La nostra partita a Punti e linee ({ $size }) è finita con { $scores } caselle. Prova anche tu: { $link }
copy-game = Copia il link della partita
names-explained = Le lettere indicano le colonne e i numeri le righe: A1 è il puntino in alto a sinistra. Una linea prende il nome dai suoi due puntini, una casella dal suo puntino in alto a sinistra.
game-link-setup = La partita di questo link non si apre, perché questa parte non si legge: { $parts }
game-link-damaged = Questo link è danneggiato e la partita non si apre. Fattelo mandare di nuovo.
game-link-damaged-at = Questo link è danneggiato: la mossa { $number } non si può giocare. Fattelo mandare di nuovo.
game-link-cut = Questo link si interrompe { $after ->
    [0] prima della prima mossa
    [one] dopo la mossa { $after }
   *[other] dopo la mossa { $after }
}. Fattelo mandare intero.
game-link-dice = Un elenco di linee non basta per una partita con i dadi: mancano i numeri e i tiri.
next-opponent = Sfida il prossimo avversario
ending-won = Che partita! { $score }
ending-score = Finisce { $score }
ending-places = Classifica
third-side-tip = Occhio al terzo lato: la casella la chiude chi viene dopo!
