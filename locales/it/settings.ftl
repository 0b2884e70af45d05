## Settings

settings-title = Impostazioni
mode-legend = Chi gioca
mode-computer = Computer
level-legend = Avversario
first-legend = Chi comincia
first-alternate = A turno
name-label = Nome n. { $number }
name-too-long = Al massimo { $count } lettere!

## Rules and help

rules-title = Regole e aiuto
rule-draw = Quando tocca a te, unisci due puntini vicini. Niente diagonali!
rule-box-again = Se chiudi una casella, è tua e giochi ancora.
rule-box = Se chiudi una casella, è tua. Poi tocca all’avversario.
rule-dice = Prima tira due dadi, poi traccia un lato di una casella con quel risultato. Non c’è? Passa il turno.
rule-dice-no-pass = Prima tira due dadi, poi traccia un lato di una casella con quel risultato: ce n’è sempre una.
rule-win = Alla fine vince chi ha più caselle.
option-work-out = Fai tu il conto

## Keys

keys-title = I tasti per giocare
keys-arrows = Frecce
keys-ends = Inizio, Fine
keys-enter = Invio, Spazio
key-move = Scelgono la linea. Su e Giù alternano linee orizzontali e verticali.
key-ends = Prima e ultima linea della riga; con Ctrl, della griglia
key-draw = Traccia la linea
key-closing = Prossima linea che chiude una casella
key-safe = Prossima linea sicura
key-playable = Prossima linea che si può tracciare
key-chains = Legge le catene
key-last = Legge l’ultimo turno
key-score = Legge il punteggio
mode-friends = Amici
mode-away = A distanza
mode-away-about = Fai la tua mossa e manda il link. Ti arriverà un link con la risposta.
player-count = In { $count }
players-legend = In quanti siete?
two-teams = Due squadre
teams-about = 1 e 3 giocano contro 2 e 4.
with-dice = dadi
size-other = Altra
ladder-beaten = battuto
settings-for-next = Vale dalla prossima partita.
rules-locked = La partita è già iniziata! Per cambiare le regole, premi «Nuova partita».
option-coordinates = Mostra lettere e numeri dei puntini
option-sound = Suoni
dice-about = Si gioca con i dadi, per allenarsi con i conti.
dice-practise = Che conti facciamo?
