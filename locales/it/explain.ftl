## Why a line is good

why-takes = Chiude { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}.
why-safe = È sicura: non dà il terzo lato a nessuna casella.
why-right-safe-line = È sicura, e ogni altra linea sicura dà un risultato peggiore.
why-declines = Questa linea lascia { $count ->
    [one] l’ultima casella per tenere il controllo: chi la prende
   *[other] le ultime { $count } caselle per tenere il controllo: chi le prende
} deve giocare ancora.
why-sacrifices = Questa linea regala apposta { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}: ogni linea sicura dà un risultato peggiore.
why-pair = Questa linea regala una coppia tagliandola a metà, così l’avversario non può lasciarla a te.
why-loop = Apre un anello. Lì, per tenere il controllo, l’avversario deve lasciarti quattro caselle; in una catena solo due.
why-fewest = Nessuna linea è sicura. Questa regala il meno possibile: { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}.
why-forced = Ogni linea possibile dà il terzo lato a una casella.
why-ends-won = Se nessuno sbaglia, vinci { $score }.
why-ends-drawn = Se nessuno sbaglia, pareggi { $score }.
why-ends-lost = Se nessuno sbaglia, perdi { $score }.
score-pair = { $first }–{ $second }

## What is wrong with a line

fault-greedy = Aspetta! Chi prende le ultime caselle deve tracciare un’altra linea. Se le lasci, dovrà tracciarla l’avversario.
fault-greedy-all = Aspetta! Bisognava lasciare { $count ->
    [one] la casella
   *[other] tutte e { $count } le caselle
}: non puoi prenderne una e lasciare le altre. Se le lasci tutte, l’avversario le prende e deve tracciare un’altra linea.
fault-too-generous = Che generosità! Qui era meglio prendere le caselle che tenere il controllo.
fault-missed-box = C’era una casella da prendere, e questa linea la lascia all’avversario.
fault-third-side = Questa linea dà il terzo lato a una casella, ma ce n’era una sicura.
fault-no-sacrifice = Qui regalare qualcosa era meglio di qualunque linea sicura.
fault-wrong-safe-line = È sicura, ma un’altra linea sicura dava un risultato migliore.
fault-pair-by-its-end = Apre una coppia da un’estremità, così l’avversario può lasciarla a te e tenere il controllo.
fault-chain-before-loop = Apre una catena, ma era meglio aprire l’anello. In una catena l’avversario tiene il controllo lasciandoti solo due caselle.
fault-too-many = Questa linea regala { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}, ma si poteva regalare di meno.
fault-wrong-gift = Questa linea regala le caselle sbagliate. Guarda che cosa resta dopo.
fault-wrong-order = Prende le caselle nell’ordine sbagliato, e le ultime non si possono più lasciare.
fault-other = Dopo questa linea l’avversario può prendere più caselle.

## Show the chains

chains-show = Mostra le catene
chains-tally = Catene lunghe: { $long }. Anelli: { $loops }.
chains-want-odd = Ti conviene un numero dispari di catene lunghe.
chains-want-even = Ti conviene un numero pari di catene lunghe.
chains-choice = Puoi prendere le ultime caselle, oppure lasciarle.
chains-no-theory = Le catene contano solo in due o a squadre, con il turno in più e senza dadi.

## Goals and puzzles

goal-win = Vinci questa partita!
goal-draw = Cerca di pareggiare.
goal-boxes = Finisci con { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}.
practice-score = Tu { $you }, computer { $computer }.
grade-beginner = Primi passi
grade-apprentice = Trabocchetti
grade-expert = Ossi duri
grade-champion = Diabolici
grade-warm-up = Riscaldamento
puzzle-either = { $most } o { $last }
puzzle-answer = Traccia { $lines }.
puzzle-answer-after = Prendi { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}, poi traccia { $lines }.
puzzle-also = Va bene anche: { $ways }.
puzzle-way-at-once = subito { $lines }
puzzle-way-after = { $takes }, poi { $lines }

## What was stored or linked

progress-not-kept = Questo browser non può salvare i tuoi progressi. Restano finché non chiudi o ricarichi la pagina.
progress-unreadable = Una parte dei progressi salvati è danneggiata o viene da una versione più recente. Resta com’è, e qui vedi il resto.
position-link-damaged = Questo link è danneggiato o incompleto, e la posizione non si può mostrare. Chiedi il link intero, oppure disegnala qui.
position-link-score = Questo link è danneggiato: il punteggio non corrisponde alle caselle chiuse. Chiedilo di nuovo, oppure disegna qui la posizione.
position-link-newer = Questo link viene da una versione più recente del sito. Ricarica la pagina per aggiornarlo.
