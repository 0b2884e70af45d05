## The page

whiteboard-title = Sulla LIM
whiteboard-description = Figure grandi, domande e una partita a Punti e linee per tutta la classe.
whiteboard-lessons = Figure e domande di una lezione
whiteboard-games = Solo una partita
whiteboard-halves = Metà classe contro l’altra metà
whiteboard-computer = La classe contro il computer
whiteboard-option = Tutto in grande, per la LIM

## The controls. The teacher's sheet quotes “Play”, “Pictures” and “Show the result”

whiteboard-place = Figura { $number } di { $total }
whiteboard-answer = Mostra la risposta
whiteboard-next = Avanti
whiteboard-back = Indietro
whiteboard-play = Giochiamo
whiteboard-pictures = Figure
whiteboard-result = Mostra il risultato
whiteboard-full-screen = Schermo intero
whiteboard-leave = Esci
whiteboard-last = Era l’ultima figura.

## What a screen reader is told of a picture

slide-drawn = Linee tracciate: { $lines }.
slide-free = Mancano solo queste linee: { $lines }.
slide-numbers = Le caselle, riga per riga: { $numbers }.
slide-table = Una tabella di risultati, con una riga per ogni faccia di un dado e una colonna per ogni faccia dell’altro

## Lesson 1

slide-name = Come si chiama questa linea?
slide-name-answer = B2–C2: va dal puntino B2 al puntino C2.
slide-owner = Tre lati sono tuoi. L’avversario traccia il quarto. Di chi è la casella?
slide-owner-answer = Dell’avversario! Conta solo il quarto lato.
slide-safe = Quali linee non regalano niente?
slide-safe-answer = { $lines }. Sono sicure: nessuna è un terzo lato.
slide-tie = Su questa griglia si può pareggiare?
slide-tie-answer = No: 9 caselle non si dividono a metà. Chi arriva a 5 ha vinto.

## Lesson 2

slide-roll = I dadi dicono { $sum }. Dove puoi tracciare?
slide-roll-answer = { $equation }. Traccia un lato della casella con il numero { $result }.
slide-square = Un dado fa 5, l’altro 3. Che cosa va nella loro casella?
slide-square-answer = { $equation }. Ogni casella è un modo in cui possono cadere due dadi.
slide-commonest = Quale risultato è il più facile da ottenere?
slide-rarest = E qual è il più difficile?
slide-ways = { $results }! { $count ->
    [one] Occupa
   *[other] Ognuno occupa
} { $ways } delle 36 caselle.
slide-luck = A noi è uscito di più un altro numero. Abbiamo sbagliato?
slide-luck-answer = No, con pochi tiri capita spesso. Più si tira, più ci si avvicina alla tabella.

## Lesson 3

slide-run = Tocca a te. Quante caselle puoi prendere, una dopo l’altra?
slide-run-answer = { $boxes }. Ognuna apre quella dopo: è una catena.
slide-gift = Ogni linea regala una catena. Quale regali?
slide-gift-answer = Quella corta, con la linea in mezzo. L’avversario prende 2 caselle e deve aprirti le altre 7.
slide-greedy = Prendi tutte e tre le caselle in alto. Come finisce?
slide-greedy-answer = { $you }–{ $other }. Devi giocare ancora, e così apri l’altra catena.
slide-better = Si può fare di meglio?
slide-better-answer = Sì! Prendi una casella, poi traccia D1–D2 e lasciane due. Vincerai { $you }–{ $other }.
