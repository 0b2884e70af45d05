## The hub

learn-title = Impara a vincere
learn-description = Impara Punti e linee giocando: lezioni da un minuto su catene e double-cross, e problemi dai più facili ai più diabolici.
learn-intro = Chi gioca bene non prende tutte le caselle. Scopri perché in cinque minuti.
learn-start = Inizia la prima lezione
learn-continue = Continua le lezioni
learn-lessons = Lezioni
learn-puzzles = Problemi
learn-further = E poi?
learn-done = fatto
learn-here = Sei qui
learn-solved = { $done } su { $total }
learn-back = Tutte le lezioni e tutti i problemi
progress-clear = Cancella i miei progressi
progress-question = Cancello tutte le spunte, i giorni di fila e i problemi su misura? Il bilancio delle partite resta.
progress-cleared = Progressi cancellati.

## Practice against the computer

practice-restart = Da capo
practice-try-again = Riprova
practice-taken-back = Si torna indietro.
practice-slip = L’errore è stato { $line }.
practice-play-on = Continua per vedere perché, oppure riprova.
status-reached = Ce l’hai fatta
status-missed = Stavolta no
practice-missed = Ormai le caselle non bastano più.
practice-on-course = Fin qui tutto bene. Continua.
practice-declined = Il computer ti lascia apposta { $count ->
    [one] { $count } casella. Prendila
   *[other] { $count } caselle. Prendile
} e guarda che cosa succede.
study-failed = Il computer non riesce a pensare. Controlla la connessione e riprova.

## Lessons

lesson-title = Lezione
lesson-description = Una lezione di Punti e linee da un minuto, da giocare sulla griglia contro un computer che non sbaglia.
lesson-go-on = Avanti
lesson-next = Prossima lezione
lesson-to-puzzles = Passa ai problemi
lesson-unknown = Questa lezione non esiste. Forse il link è danneggiato.
counting-who = Tocca a te. Nessuno vuole aprire una catena lunga, così vi regalate a turno quelle corte. Chi dovrà aprire la prima catena lunga?
counting-count-again = Non proprio. Ora ogni catena mostra quanto è lunga: conta quelle da 3 in su.
counting-right = Giusto! Catene lunghe: { $long }. Corte: { $short }.
counting-take-turns = Non proprio. Indica le catene corte una per una e di’ chi la regala: tu, il computer, tu… A chi tocca quando sono finite?
counting-you-open = Giusto! Catene corte: { $count }, un numero pari. L’ultima la regala il computer, quindi tocca a te aprire una catena lunga.
counting-computer-opens = Giusto! Catene corte: { $count }, un numero dispari. L’ultima la regali tu, quindi tocca al computer aprire una catena lunga.
counting-another = Un’altra griglia
counting-use-buttons = Qui non c’è niente da tracciare. Rispondi con i pulsanti.
counting-lengths = Lunghezze delle catene: { $lengths }.
counting-board-help = Esplora la griglia con le frecce. Non c’è niente da tracciare: rispondi con i pulsanti.

## Puzzles

puzzle-of-the-day = Problema del giorno
puzzle-of-the-day-note = Ogni giorno uno nuovo. Riesci a risolverlo?
puzzle-of-the-day-solved = Risolto! Domani ne arriva un altro.
puzzle-description = Problemi di Punti e linee dai più facili ai più diabolici, tutti verificati dal computer, e uno per ogni giorno.
puzzle-numbered = Problema { $number }
puzzle-task = Muovi tu, e il computer non sbaglia mai.
puzzle-solved = Risolto!
puzzle-key = La linea chiave era { $line }.
puzzle-next = Prossimo problema
puzzle-unknown = Questo problema non esiste. Forse il link è danneggiato.
puzzles-failed = I problemi non sono arrivati. Controlla la connessione e riprova.
learn-copy = Copia il link

## Review

review-button = Rivedi
review-title = Rivedi la partita
review-description = Ripercorri l’ultima partita, scopri dove si è decisa e riprova da lì.
review-no-game = Non c’è ancora una partita da rivedere. Prima giocane una.
review-not-over = Questa partita a distanza non è ancora finita. L’analisi ti mostrerebbe le linee migliori, quindi si apre solo a fine partita.
review-leave = Torna al gioco
review-earlier = Indietro
review-later = Avanti
review-next-mistake = Prossimo errore
review-stop = Basta così
review-resume = Pensa ancora un po’
review-slider = Linea della partita
review-moment = Linea { $moment } di { $total }
review-line = Linea { $moment }
review-start = La griglia prima della prima linea.
review-before = La griglia prima di { $line }.
review-searching = Cerco i momenti decisivi…
review-found = { $count ->
    [one] { $count } errore è costato
   *[other] { $count } errori sono costati
} qualche casella.
review-flawless = Nemmeno un errore: non si poteva giocare meglio.
review-none-found = Non ho trovato errori. Le prime linee sono troppo difficili da giudicare.
review-only-doubts = Non ci sono errori certi, ma il computer ha qualche dubbio sulle prime mosse.
review-doubt-title = Probabile errore
review-doubt = Probabilmente è un errore: sembra migliore { $line }. È una stima del computer, non una certezza.
review-dice = Con i dadi conta anche la fortuna. Qui vedi che cosa è successo, senza giudizi.
review-many-sides = In tre o in quattro non si può dire quale linea sia la migliore. Qui vedi che cosa è successo, senza giudizi.
review-dice-no-lines = Con i dadi decide il tiro, quindi non si possono provare altre linee.
review-dice-board-help = Esplora la griglia con le frecce. Qui non c’è niente da tracciare.
review-key-moments = Momenti decisivi
review-cost-title = { $count ->
    [one] { $count } casella persa
   *[other] { $count } caselle perse
}
review-good = Bella mossa
review-praise = Bella mossa! Non c’era di meglio.
review-hard-side = Partivi in svantaggio.
review-first-loses = Su questa griglia chi inizia perde, se l’avversario non sbaglia mai.
review-second-loses = Su questa griglia chi inizia vince, se non sbaglia mai.
review-other-side = Scambiamoci i ruoli
review-details = I calcoli del computer
review-proved = Posizioni risolte: { $proved } su { $total }.
review-account = Se dopo la linea { $moment } nessuno sbaglia, finisce così: { $score }.
review-boxes-lost = Caselle perse per errore da lì in poi: { $score }.
review-legend = Ogni barra mostra chi vince se nessuno sbaglia più. { $above } { $below } Il punto interrogativo segna un errore. Dove manca la barra, non c’è nulla di certo.
review-above = Sopra la riga: { $name }.
review-you-above = Sopra la riga: tu.
review-below = Sotto: { $name }.
review-you-below = Sotto: tu.
review-ends = Se nessuno sbaglia, finisce { $score } per { $name }.
review-cost = Alla fine costa { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}.
review-win-to-loss = Alla fine costa { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}, e la vittoria diventa una sconfitta.
review-win-to-draw = Alla fine costa { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}, e la vittoria diventa un pareggio.
review-draw-to-loss = Alla fine costa { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}, e il pareggio diventa una sconfitta.
review-better = Era meglio { $line }.
review-retry = Riprova da qui
review-lesson = Lezione: { $title }
review-invitation = Traccia una linea libera per vedere come poteva andare.
review-edit = Cambia questa posizione
fact-left-box-title = Casella lasciata
fact-left-box = C’era una casella da prendere con { $line }.
fact-third-side-title = Terzo lato
fact-third-side = Così una casella ha tre lati, mentre { $line } era una linea sicura.
variation-task = Stai provando altre linee. Traccia tu per tutti i giocatori, a turno.
variation-begin = Prova le linee
search-think-longer = Calcola ancora
search-longer = Calcolo ancora…
search-stopped = Il computer ha smesso di pensare.
search-complete = Qui non c’è altro da calcolare.
search-values-first = Prima mostra i valori.
retry-task = Giochi con il blu, e il computer fa del suo meglio. Questa prova non entra nel bilancio.
retry-done = Stavolta ce l’hai fatta!
retry-back = Torna all’analisi

## Setting up a position

position-title = Disegna una posizione
position-description = Ricopia una partita dal foglio, poi continua contro il computer o guarda quanto vale ogni linea.
position-task = Traccia le linee della tua partita; per cancellarne una, sceglila di nuovo. Poi indica il punteggio e a chi tocca.
position-erased = Cancelli { $line }.
position-board-help = Scegli una linea con le frecce, poi tracciala o cancellala con Invio o Spazio.
position-closes = Così chiudi { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}.
position-drawn = Griglia { $size }. Linee tracciate: { $count }.
position-score = Punteggio
position-mover = A chi tocca
position-values = Mostra i valori
position-values-hide = Nascondi i valori
position-values-hidden = I valori sono nascosti.
position-play = Gioca da qui
position-edit = Torna alla posizione
position-clear = Svuota la griglia
position-clear-question = Cancellare tutte le linee?
position-searching = Calcolo i valori…
position-legend = Ogni numero indica quante caselle di vantaggio ottiene, da qui alla fine, chi traccia quella linea, se poi nessuno sbaglia. Il punto interrogativo vuol dire che non si sa.
position-unknown = Manca il valore di { $count ->
    [one] { $count } linea
   *[other] { $count } linee
}. Prova «Calcola ancora».
position-best = Conviene tracciare: { $lines }.
position-best-count = { $count ->
    [one] C’è { $count } linea migliore delle altre
   *[other] Le linee migliori sono { $count }
}.
play-on-task = Giochi con il blu, e il computer fa del suo meglio. Questa partita non entra nel bilancio.

## What a label on a line says aloud

line-value = valore { $value }
line-unknown = valore sconosciuto
line-mistake = errore
streak = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
} di fila
daily-share = Ho risolto il problema del giorno di Punti e linee ({ $date }). { $streak }! E tu? { $link }
own-puzzles = I tuoi problemi su misura
own-puzzle = Da una tua partita
own-puzzle-task = L’altra volta qui è andata storta. Ora ci riesci?
own-puzzles-none = Rivedi una partita: i tuoi errori torneranno qui come problemi.
