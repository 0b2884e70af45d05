## The page where sheets are made

print-title = Schede da stampare
print-description = Griglie di Punti e linee, giochi con i dadi e problemi da stampare gratis: una scheda o una serie per tutta la classe.
print-sheet = Scheda
print-kind = Tipo di scheda
print-kind-boards = Griglie
print-kind-investigation = Esperimento con i dadi
print-kind-tournament = Torneo
print-kind-lesson = Una lezione intera
print-operation = Su che cosa esercitarsi
print-spinners = Ruote da ritagliare, al posto dei dadi
print-players = Giocatori per griglia
print-grids = Griglie per pagina
print-class = Per la classe
print-pages = Pagine (da { $least } a { $most })
print-pages-range = Scrivi un numero intero di pagine da { $least } a { $most }.
print-copies = Le pagine sono
print-different = Tutte diverse
print-same = Tutte uguali
print-parts = Sulla scheda
print-heading = Titolo
print-own-title = Un titolo tuo (fino a { $most } caratteri)
print-title-cut = Il titolo è troppo lungo: si stampano solo i primi { $most } caratteri.
print-names = Righe per nomi e data
print-score = Riquadro del punteggio sotto ogni griglia
print-rules = Regole
print-answers = Soluzioni su una pagina a parte
print-coordinates = Coordinate (A1, B2…)
print-large = Caratteri grandi
print-sideways = Gira il foglio se le griglie vengono più grandi
print-language = Lingua della scheda
print-new-numbers = Nuovi numeri
print-renewed = Le nuove schede sono pronte.
print-copy-link = Copia il link
print-spacing = I puntini distano { $spacing } mm.
print-cramped = Troppo vicini per un bambino: meglio almeno { $least } mm. Scegli meno griglie o meno caselle, oppure togli le regole.
print-preview = Anteprima
print-previous = Pagina precedente
print-next = Pagina successiva
print-ignored = Il valore «{ $value }» del link non è valido ed è stato ignorato.
print-ignored-grids = Una pagina contiene 1, 2, 4 o 6 griglie.
print-ignored-tournament = Un torneo ha da 4 a 32 partecipanti e finisce quando tutti hanno incontrato tutti.
print-ignored-seed = Queste schede possono essere diverse da quelle condivise.

## Beside the game

print-more = Altre schede e serie per la classe
print-blank-cramped = I puntini disteranno solo { $spacing } mm: troppo vicini per un bambino. Scegli meno griglie.
print-on-paper = Gioca su carta

## Puzzle sheets

print-kind-puzzles = Problemi
print-grade = Difficoltà (scegline più di una per mescolarle)
print-new-puzzles = Altri problemi
print-repeats = Ogni difficoltà ha { $count } problemi, quindi alcuni compaiono su più pagine.
print-mixed = Le difficoltà si alternano di pagina in pagina e non sono scritte sulla scheda. Le riconosci dai puntini in fondo: { $marks }.
print-too-few-pages = Ogni pagina ha una sola difficoltà: scegli almeno { $count } pagine.

## Tournaments and lessons

print-entrants = Alunni o tavoli
print-rounds = Giri
print-pupils = Alunni della classe
print-lesson = Lezione
print-lesson-game = Lezione 1: il gioco
print-lesson-arithmetic = Lezione 2: dadi e calcoli
print-lesson-chains = Lezione 3: catene e strategia

## The PDF

print-download = Scarica il PDF
print-paper = Formato del PDF
print-pdf-working = Preparazione del PDF…
print-pdf-saved = Il PDF è pronto: { $name }. Stampalo a dimensioni reali (100%).
print-pdf-lacking = Nel PDF questi caratteri del titolo non sono disponibili e diventano «?»: { $characters }. Per conservarli, usa il pulsante Stampa.
print-pdf-failed = Non è stato possibile creare il PDF. Controlla la connessione e riprova.
