## The page where sheets are made

print-title = Schede da stampare
print-description = Lezioni pronte, griglie, giochi con i dadi e problemi di Punti e linee da stampare gratis: una scheda sola o per tutta la classe.
print-kind = Che cosa ti serve?
print-kind-lesson = Lezione
print-kind-boards = Griglie
print-kind-puzzles = Problemi
print-kind-arithmetic = Calcoli
print-sheet = Quale scheda?
print-kind-grids = Griglie per giocare
print-kind-tournament = Torneo
print-kind-dice-game = Gioco con i dadi
print-kind-investigation = Esperimento con i dadi
print-operation = Che cosa alleniamo?
print-grids = Quante griglie per pagina?
print-pages = Quante pagine? (da { $least } a { $most })
print-pages-range = Per le pagine scrivi un numero da { $least } a { $most }, senza virgola.
print-spacing = Tra un puntino e l’altro ci sono { $spacing } mm.
print-cramped = Per la matita di un bambino è poco: meglio almeno { $least } mm. Prova con meno griglie o meno caselle, oppure togli le regole.
print-preview = Anteprima
print-previous = Pagina precedente
print-next = Pagina successiva
print-new-numbers = Altri numeri
print-renewed = Ecco le nuove schede.
print-copy-link = Copia il link

## The choices that fold away

print-more-choices = Altre scelte
print-players = In quanti si gioca?
print-teams = 2 contro 2
print-spinners = Ruote da ritagliare, al posto dei dadi
print-copies = Come vuoi le pagine?
print-different = Tutte diverse
print-same = Tutte uguali
print-heading = Titolo
print-own-title = Un titolo tuo (fino a { $most } caratteri)
print-title-cut = Il titolo è troppo lungo: ci stanno solo i primi { $most } caratteri.
print-names = Righe per nomi e data
print-score = Spazio per i punti sotto ogni griglia
print-rules = Regole
print-answers = Soluzioni su una pagina a parte
print-coordinates = Lettere e numeri (A1, B2…)
print-large = Caratteri grandi
print-sideways = Gira il foglio se le griglie vengono più grandi
print-language = Lingua della scheda

## A link that cannot be read

print-ignored = Nel link c’è «{ $value }», che non capiamo: abbiamo fatto senza.
print-ignored-grids = In una pagina stanno 1, 2, 4 o 6 griglie.
print-ignored-tournament = Si può essere da 4 a 32, e un torneo finisce quando tutti hanno sfidato tutti.
print-ignored-seed = Forse queste schede non sono le stesse che ti hanno mandato.

## Beside the game

print-more = Altre schede e lezioni per la classe
print-blank-cramped = Tra i puntini ci saranno solo { $spacing } mm: poco, per la matita di un bambino. Prova con meno griglie.
print-on-paper = Gioca su carta

## Puzzle sheets

print-grade = Quanto difficili? Puoi anche mescolarli
print-new-puzzles = Altri problemi
print-repeats = Per ogni difficoltà abbiamo { $count } problemi, quindi qualcuno tornerà più volte.
print-mixed = Le difficoltà si alternano e i bambini non le vedono scritte. Tu le riconosci dai puntini in fondo alla pagina: { $marks }.
print-too-few-pages = Ogni pagina ha una sola difficoltà: per averle tutte servono almeno { $count } pagine.

## Tournaments and lessons

print-entrants = Quanti alunni o tavoli?
print-rounds = Quanti giri?
print-pupils = Quanti alunni hai?
print-lesson = Quale lezione?
print-lesson-game = Lezione 1: il gioco
print-lesson-arithmetic = Lezione 2: dadi e calcoli
print-lesson-chains = Lezione 3: catene e strategia
print-pack = Stampa fronte-retro: bastano { $count } fogli, e il primo è per te.
print-open-whiteboard = Apri questa lezione sulla LIM

## The PDF

print-download = Scarica il PDF
print-paper = Formato della carta nel PDF
print-pdf-working = Un attimo, arriva il PDF…
print-pdf-saved = Ecco il PDF: { $name }. Stampalo a grandezza naturale (100%).
print-pdf-lacking = Il PDF non sa scrivere questi caratteri del titolo e mette «?» al loro posto: { $characters }. Se ci tieni, usa il pulsante «Stampa».
print-pdf-failed = Il PDF non è venuto. Controlla la connessione e riprova.
