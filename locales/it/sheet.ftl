## On paper: the frame of a sheet

sheet-page = Pagina { $number } di { $total }
sheet-name = Nome
sheet-date = Data
sheet-score = Punti
sheet-example = Esempio
sheet-answers = Soluzioni
sheet-answers-to = Soluzioni – { $title }
sheet-grid = Griglia di { $size } caselle

## On paper: whose a box or a score is. Each player has a sign, and is called by it

sheet-circles = Cerchi
sheet-triangles = Triangoli
sheet-crosses = Crocette
sheet-diamonds = Rombi
sheet-team = Squadra { $number }
sheet-you = Tu

## On paper: the rules, as a few words under each of three pictures

sheet-rule-draw = A turno, unite due puntini vicini. Mai in diagonale!
sheet-rule-draw-again = Chiudi una casella? Fai il tuo segno e gioca ancora.
sheet-rule-roll-again = Chiudi una casella? Fai il tuo segno e tira ancora.
sheet-rule-no-extra = Chiudi una casella? Fai il tuo segno e passa il turno.
sheet-rule-end = Vince chi ha più caselle.
sheet-rule-end-team = Vince la squadra con più caselle.
sheet-rule-roll = Tira due dadi.
sheet-rule-spin = Tira i dadi o gira le ruote.
sheet-rule-roll-table = Tira il dado o gira la ruota. Moltiplica per { $table }.
sheet-rule-sum = Somma i due numeri.
sheet-rule-difference = Dal più grande togli il più piccolo.
sheet-rule-product = Moltiplica i due numeri.
sheet-rule-side = Cerca quel numero. Traccia un lato della sua casella.

## On paper: the note under the rules

sheet-rule-border = Il bordo c’è già.
sheet-rule-teams = Si gioca nell’ordine dei nomi.
sheet-rule-ten = Usate le ruote, o dadi a dieci facce (lo 0 vale 10).
sheet-rule-tables = Una ruota ha { $tables }, l’altra i numeri da 1 a 10.
sheet-rule-pass = Il numero non c’è? Passa. Tutti passano tre volte? Continuate senza dadi.
sheet-rule-no-pass = Il numero non c’è? Riprova. Ancora niente? Traccia la linea che vuoi.

## On paper: the dice investigation

sheet-sums-title = Due dadi: quale somma esce più spesso?
sheet-differences-title = Due dadi: quale differenza esce più spesso?
sheet-products-title = Due dadi: quale prodotto esce più spesso?
sheet-sums-task = Riempi la tabella: somma i due dadi.
sheet-differences-task = Riempi la tabella: dal più grande togli il più piccolo.
sheet-products-task = Riempi la tabella: moltiplica i due dadi.
sheet-tally-task = Tira due dadi normali 36 volte. Segna ogni risultato.
sheet-tally-task-ten = Tira 100 volte due dadi a dieci facce (lo 0 vale 10). Segna ogni risultato.
sheet-tally-example = un risultato uscito 7 volte
sheet-tally-answer = Ecco che cosa esce in media in { $rolls } tiri. Ai bambini verrà un po’ diverso.
sheet-tally-result = Risultato
sheet-tally-marks = Segni
sheet-tally-total = Totale
sheet-ask-observed = Quale risultato ti è uscito più spesso?
sheet-ask-likeliest = Quale numero compare più volte nella tabella?
sheet-ask-rarest = Quale numero compare meno volte?
sheet-ask-parity = Nella tabella i numeri pari sono più dei dispari?
sheet-ask-why = Perché certi risultati escono più spesso di altri?
sheet-answer-observed = Cambia da coppia a coppia: va bene quello che ha più segni.
sheet-answer-why = Perché i dadi possono farli in più modi.
sheet-answer-one = { $result }: è in { $ways } delle { $total } caselle della tabella ({ $percent }%).
sheet-answer-each = { $results }: ognuno è in { $ways } delle { $total } caselle ({ $percent }%).
sheet-answer-even = Sì: i pari sono { $even }, i dispari { $odd }.
sheet-answer-equal = No, sono lo stesso numero: { $even } pari e { $odd } dispari.

## On paper: puzzles

sheet-puzzles-title = Problemi di Punti e linee
sheet-puzzles-task = Tocca a te! Gioca il tuo turno su ogni griglia: finisce con una linea che non chiude niente. Le caselle puoi prenderle o lasciarle. L’avversario non sbaglia mai.
sheet-warm-up-task = Tocca a te! Gioca il tuo turno su ogni griglia.
sheet-warm-up-take = Prendi tutte le caselle che puoi.
sheet-warm-up-safe = Poi traccia una linea, ma non un terzo lato.
sheet-warm-up-gift = Non si può? Regala meno caselle che puoi.
sheet-puzzles-key = Ogni linea tratteggiata va bene. Le linee sottili vengono prima: chiudono delle caselle. Se ci sono altre risposte giuste, le trovi sotto la griglia.
sheet-puzzles-waiting = I problemi stanno arrivando…
sheet-puzzle = N. { $number }. { $goal }
sheet-puzzle-score = Tu ({ $you-initial }): { $you }. Avversario ({ $other-initial }): { $other }.
sheet-opponent-initial = A

## On paper: spinners

sheet-spinners-title = Niente dadi? Usa queste ruote
sheet-spinners-task = Ritaglia lungo il tratteggio. Metti una graffetta sul puntino, fermala con la punta della matita e dalle un colpetto. Finisce su una linea? Riprova!

## On paper: a tournament

sheet-tournament-title = Torneo di Punti e linee
sheet-tournament-rules = Scrivi un nome accanto a ogni numero. A ogni giro sfida chi è sulla tua riga: comincia chi sta a sinistra. Chi vince fa 2 punti, chi pareggia 1.
sheet-tournament-example = il numero 1 ha cinque caselle, il numero 2 ne ha quattro. Il numero 1 si segna 2 punti nell’elenco.
sheet-tournament-bye-rule = Chi riposa fa 1 punto.
sheet-tournament-bye = Riposa: { $number }
sheet-tournament-points = Punti
sheet-tournament-place = Posto
sheet-round = Giro { $number }
