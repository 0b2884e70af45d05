## In a game. The count is at least 2, and “what” is one of the three “opened” messages.

trick-i-leave = Queste { $count } caselle le lascio a te.
trick-you-leave = Ecco il trucco! Lasci { $count } caselle.
trick-they-leave = { $who } lascia { $count } caselle. Ecco il trucco!
trick-then-you-open = Ma poi devi aprire tu { $what }…
trick-taker-opens = Chi le prende deve aprire { $what }.
trick-taker-moves = Chi le prende deve giocare ancora.
opened-chain = una catena lunga
opened-loop = un anello
opened-either = una catena lunga o un anello
trick-option = Fai notare il trucco
trick-show = Guarda il trucco
trick-teaser = Ti ho regalato delle caselle e ho vinto lo stesso. Sai come ho fatto?
trick-exists = Questo gioco ha un segreto.
trick-challenge = Prova la sfida lampo

## Strings and coins

coins-option = Fili e monete
coins-about = Ogni casella diventa una moneta, e ogni linea libera un filo. Taglia l’ultimo filo di una moneta ed è tua.
coins-on = Trasforma in monete
coins-off = Trasforma in caselle
coins-string-between = filo dalla moneta { $first } a { $second }
coins-string-to-edge = filo dalla moneta { $coin } al bordo

## The challenge

challenge-title = Sfida lampo
challenge-button = Sfida lampo
challenge-description = Tre finali di Punti e linee, mezzo minuto l’uno. Riesci a battere il computer?
challenge-round = Sfida { $number } di { $total }
challenge-chain-task = Finisci la partita e vinci! Tocca il quarto lato di una casella per prenderla. Dopo ogni casella giochi ancora.
challenge-loop-task = Stavolta il computer ha aperto un anello: quattro caselle in cerchio. Riesci a vincere?
challenge-sacrifice-task = Non c’è ancora niente da prendere, e la tua prima linea decide tutto. Riesci a vincere?
challenge-play-on = Continua fino all’ultima casella.
challenge-took-all = Hai preso tutte le caselle che potevi, così hai dovuto giocare ancora. E quella linea ha regalato al computer tutta la catena lunga!
challenge-lost = Eppure un modo per vincere c’è.
challenge-see-why = Scopri perché
challenge-next = Prossima sfida
challenge-chain-answer = Prendi le caselle pronte, tranne le ultime due. Salta la linea tra quelle due e traccia quella dopo.
challenge-loop-answer = Non prendere niente! Traccia la linea che divide l’anello in due coppie.
challenge-sacrifice-answer = Lascia stare la linea sicura. Prima regala la casella isolata, e più avanti lascia le ultime due caselle di una catena.
challenge-chain-moral = Se regali due caselle, l’avversario deve aprirti la catena lunga. Ora fallo vedere a qualcuno!
challenge-loop-moral = In un anello il trucco costa quattro caselle, e qui ne valeva la pena.
challenge-sacrifice-moral = È bastato un regalino per cambiare chi apre la prima catena lunga.

## The same moment, both ways

trick-title = Il trucco
trick-not-in-link = Questo link non porta al trucco di una partita finita. Forse è danneggiato.
trick-your-turn = Ora fallo tu al computer! Prendi le caselle finché non ne restano da prendere solo { $count }, poi traccia una linea che non ne chiude nessuna.
trick-not-yet = Non era proprio lo stesso trucco. Riprova!
way-thinking = Sto giocando i due finali…
way-take-title = Prendere tutto
way-take = Tutte prese! Ma chi chiude una casella deve giocare ancora…
way-leave-title = Lasciare { $count } caselle
way-leave = Le ultime sono un regalo. Chi le prende deve giocare ancora…
way-safe-title = Andare sul sicuro
way-safe = Una linea sicura non regala niente…
way-give-title = Regalare { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}
way-give = Un regalino. Chi lo prende deve giocare ancora…
way-you-gain = Fai un piccolo regalo e finisci con { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
} in più!
way-they-gain = { $who } fa un piccolo regalo e finisce con { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
} in più!
way-opened = E aprire vuol dire regalare!
way-no-gain = Qui il regalo non conviene.
way-try = Ora prova tu!
opening-you-must = Devi aprire tu { $what }.
opening-you = Apri tu { $what }.
opening-they-must = { $who } deve aprire { $what }.
opening-they = { $who } apre { $what }.

## The review’s two endings

ending-after = Dopo { $line }
ending-long-chains = Catene lunghe: { $count }.
ending-no-opening = Nessuno deve aprire una catena lunga.
endings-about = Ecco dove porta ciascuna linea, se poi nessuno sbaglia.

## The show of an idle stand

show-take = Tocca a te: caselle da prendere!
show-again = Ora devi giocare ancora…
show-oops = Oh no! Le altre vanno al computer.
show-question = Riesci a vincere da qui?

## Why it works

maths-title = Perché funziona?
maths-description = Conta i turni, i puntini e i double-cross di una partita a Punti e linee, e scopri l’uguaglianza dietro la regola delle catene lunghe.
maths-part = Passo { $number } di { $total }
maths-turns-name = turni
maths-dots-name = puntini
maths-crosses-name = double-cross
maths-played = Questa è proprio la partita giocata.
maths-example = Ecco una partita intera tra A e B.
maths-other-rules = L’uguaglianza vale in due, con la griglia vuota e le regole solite. Al posto della tua partita, ecco un esempio.
maths-another = Prova con un’altra partita
maths-turns-title = Conta i turni
maths-turns = Un turno è tutto quello che fai prima che tocchi all’altro. Ogni turno ha il suo numero sull’ultima linea. Turni in tutto: { $count }.
maths-slider = Rivedi la partita, turno per turno
maths-dots-title = Conta i puntini
maths-dots = Questo è facile: { $across } × { $down } = { $dots }.
maths-dots-equal = Proprio quanti i turni! Sarà un caso?
maths-dots-missing = Confrontali con i turni: la differenza è { $count }. Da dove salta fuori?
maths-crosses-title = Conta i double-cross
maths-crosses = A volte una sola linea chiude due caselle insieme, come succede dopo il trucco. Quella linea è un double-cross. In questa partita: { $count }.
maths-equation = Guarda: { $turns } = { $dots } + { $crosses }. Funziona in ogni partita, che si giochi bene o male!
maths-proof-title = La dimostrazione
maths-proof-lines = Un pettine come questo unisce tutti i puntini con puntini − 1 linee. Ogni altra linea aggiunge una casella. Quindi linee = puntini − 1 + caselle: { $lines } = { $dots } − 1 + { $boxes }.
maths-proof-closing = Ogni casella si chiude una volta, e un double-cross ne chiude due. Le linee che chiudono qualcosa sono quindi caselle − double-cross: { $boxes } − { $crosses } = { $closing }.
maths-proof-turns = Ogni altra linea fa finire un turno: { $lines } − { $closing } = { $others }. L’ultimo turno finisce con una casella, e ne fa uno in più: { $turns }.
maths-proof-sum = Dunque turni = (puntini − 1 + caselle) − (caselle − double-cross) + 1 = puntini + double-cross.
maths-rule-title = La regola delle catene lunghe
maths-rule-control = Chi continua a fare il trucco prende l’ultima catena lunga, e quindi ha l’ultimo turno. Ogni altra catena lunga porta un double-cross, e ogni anello due.
maths-rule-parity = Chi comincia ha i turni 1, 3, 5… e vuole che i turni siano dispari. Succede quando puntini + catene lunghe è pari.
maths-rule-even = Qui i puntini sono { $dots }, un numero pari. Se cominci tu, punta a un numero pari di catene lunghe. È una guida, non una garanzia.
maths-rule-odd = Qui i puntini sono { $dots }, un numero dispari. Se cominci tu, punta a un numero dispari di catene lunghe. È una guida, non una garanzia.
