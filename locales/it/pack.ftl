## The pupils' sheet of lesson 1

pack-lines-title = A caccia di linee
pack-close-example = Una casella ha già tre lati. La linea tratteggiata è il quarto: chiude la casella.
pack-close-task = In ogni griglia, traccia la linea che chiude una casella.
pack-safe-example = Il terzo lato regala la casella. Le linee tratteggiate sono sicure: se ne tracci una, nessuna casella arriva a tre lati.
pack-safe-task = In ogni griglia, traccia una linea sicura.
pack-lines-example = Una linea va da un puntino a quello vicino. Qui ce ne sono 6 orizzontali e 6 verticali: 6 + 6 = 12 linee.
pack-lines-task = Quante linee ha ogni griglia?
pack-lines-blank = Linee:
pack-lines-question = Una griglia è larga { $side } caselle e alta { $side }. Quante linee ci stanno?
pack-lines-answer = { $all }. Le orizzontali sono { $rows } × { $side } = { $half }, e le verticali altrettante.

## The pupils' sheet of lesson 3

pack-chains-title = Il segreto delle catene
pack-chain-example = Se chiudi la casella 1, puoi chiudere anche la 2, poi la 3 e la 4. È una catena di 4 caselle.
pack-chain-task = Parti dalla casella 1. Quante caselle ha quella catena?
pack-chain-blank = Caselle:
pack-gift-example = Qui ogni linea regala qualcosa: 1 casella oppure una catena di 3. Fai il regalo più piccolo! È quello con la crocetta.
pack-gift-task = Devi regalare una catena. Segna con una X ogni casella della più corta.
pack-leave-first = Prendi la catena, ma fermati quando restano due caselle.
pack-leave-then = Traccia l’ultima linea della catena. Quelle due le regali!
pack-leave-last = L’avversario le prende e deve aprirti l’altra catena. Vinci { $you }–{ $other }!
pack-leave-task = Trova la casella con tre lati. Poi traccia le tue linee come nei disegni 1 e 2.
pack-leave-key = Vince { $you }–{ $other }
pack-play-task = Sfidatevi e provate il trucco. Chi chiude una casella ci fa il suo segno.
pack-why-leave = Perché conviene regalare due caselle?
pack-why-leave-answer = Chi le prende deve giocare ancora, e così apre la catena dopo. Quella catena vale più di due caselle.
pack-when-take = Quando conviene prendere anche le ultime due caselle?
pack-when-take-answer = Quando dopo resta troppo poco da guadagnare: prima di tutto, nell’ultima catena della partita.
pack-empty-side = Questo lato resta vuoto, così si possono ritagliare le ruote.

## The teacher's sheet

plan-title = Per l’insegnante – { $lesson }
plan-aim = Obiettivo
plan-prepare = Prima di cominciare
plan-print = Stampa fronte-retro e tieni per te questo foglio. Per { $pupils } alunni ci sono { $sheets } schede, una per coppia.
plan-print-large = Stampa fronte-retro e tieni per te questo foglio. Per { $pupils } alunni ci sono { $sheets } schede a caratteri grandi, due per coppia.
plan-odd-pupil = Chi resta senza compagno ha comunque la sua scheda: gioca con te, oppure sfida una coppia.
plan-versions = Guarda in fondo alle schede: un puntino vuol dire esercizi più facili, due puntini più difficili.
plan-pencils = Serve una matita a testa.
plan-dice = A ogni coppia servono le matite e due dadi normali.
plan-spinners = Ritaglia le ruote dagli ultimi fogli. A ogni coppia servono le sue ruote, una graffetta e le matite.
plan-spinners-and-dice = Ritaglia le ruote dagli ultimi fogli. A ogni coppia servono le sue ruote, una graffetta, le matite e, per il retro della scheda, due dadi normali.
plan-other-dice = A ogni coppia servono le matite, i dadi indicati sulla scheda e, per il retro, due dadi normali.
plan-whiteboard = Apri le figure sulla LIM, con il codice o con l’indirizzo qui sotto. La freccia a destra mostra la risposta e poi la figura dopo. «Giochiamo» apre la partita, «Figure» ti riporta indietro.
plan-code = Per la LIM
plan-steps = I 45 minuti
plan-minutes = { $count } min
plan-span = da { $from } a { $to }
plan-slide = Figura { $number }. { $question }
plan-mistakes = Dove si sbaglia di solito
plan-answers = La scheda dei bambini
plan-dashes = Le linee da tracciare sono tratteggiate. Quando si cerca una linea sicura, ne basta una.
plan-crosses = Le linee da tracciare sono tratteggiate, le caselle regalate hanno la crocetta. Il punteggio è quello finale, se nessuno sbaglia.
plan-easier = Più facile (un puntino)
plan-harder = Più difficile (due puntini)

## Lesson 1's plan

plan-game-aim = I bambini imparano le regole, indicano una linea con i suoi due puntini, scoprono che il terzo lato regala la casella e contano le linee di una griglia per file.
plan-game-rules = Racconta le regole: a turno si uniscono due puntini vicini. Chi traccia il quarto lato conquista la casella e deve giocare ancora. Vince chi ha più caselle. Poi chiedi:
plan-game-together = Premi «Giochiamo»: metà classe sfida l’altra metà. Ogni volta un bambino diverso dice la linea, e tu la tocchi.
plan-game-pairs = Distribuisci le schede. Ognuno scrive il nome accanto al cerchio o al triangolo. Le coppie giocano sulle griglie, cominciando una volta per uno.
plan-game-talk = Giù le matite. Chiedi quale lato è pericoloso tracciare (il terzo). Poi:
plan-game-tasks = Le coppie fanno gli esercizi da 1 a 4 di «A caccia di linee», guardando prima gli esempi. Chi finisce presto fa un’altra partita.
plan-game-end = Fatti raccontare da due o tre coppie come hanno contato. Controllate insieme:
plan-game-owner = «Ho fatto io tre lati, la casella è mia!» No: conta solo il quarto.
plan-game-again = Dimenticarsi di giocare ancora dopo una casella. Si deve, anche quando non conviene.
plan-game-twice = Contare 4 linee per casella, e trovarne 36 nella griglia 3×3. Due caselle vicine hanno un lato in comune: fai spuntare ogni linea contata.

## Lesson 2's plan

plan-dice-aim = I bambini si allenano nei calcoli giocando, e scoprono perché con due dadi certi risultati escono più spesso di altri.
plan-dice-rules = Ricorda che il quarto lato conquista la casella. Oggi prima si tira e si calcola: si può tracciare solo un lato di una casella con quel numero.
plan-dice-together = Premi «Giochiamo» e fai fare qualche turno alle due metà della classe. Tira, lascia calcolare e solo dopo premi «Mostra il risultato». Un bambino dice la linea.
plan-dice-pairs = Distribuisci schede e dadi. Le coppie giocano sulle griglie con i numeri. Chi tira dice tutto il calcolo ad alta voce, e l’altro controlla.
plan-dice-talk = Chiedi quali numeri si sono fatti aspettare, e raccogli le idee sul perché. Poi mostra come funziona la tabella di due dadi normali:
plan-dice-tasks = Le coppie girano la scheda. Riempiono la tabella, poi uno tira e l’altro segna, e rispondono alle domande da 3 a 5.
plan-dice-end = Chiedi a ogni coppia quale risultato è uscito di più, e scrivili alla lavagna. Poi:
plan-dice-whole = Prendersi la casella appena esce il suo numero. Un tiro vale un lato solo.
plan-dice-order = Contare 5 e 3, e poi 3 e 5, come un modo solo. Con dadi di due colori si vede che sono due.
plan-dice-luck = Credere che un numero in ritardo «debba» uscire. I dadi non hanno memoria.

## Lesson 3's plan

plan-chains-aim = I bambini pensano alle mosse che verranno: contano una catena, scelgono il regalo più piccolo e scoprono che regalando due caselle si può vincere. Devono già conoscere il gioco (lezione 1).
plan-chains-count = Ricorda che chi chiude una casella deve giocare ancora. Fai la domanda qui sotto. Poi distribuisci le schede: le coppie fanno l’esercizio 1.
plan-chains-gift = Metti ai voti la domanda qui sotto. Poi le coppie fanno l’esercizio 2.
plan-chains-leave = Fai le due domande e lascia il tempo di cercare il trucco. Poi le coppie girano la scheda e fanno l’esercizio 3.
plan-chains-together = Premi «Giochiamo»: la classe sfida il computer, che prende sempre tutto. La griglia evidenzia le catene. Prima di prenderne una, chiedi: tutta, o ne lasciamo due?
plan-chains-pairs = Le coppie si sfidano sulle griglie dell’esercizio 4.
plan-chains-end = Le coppie rispondono alla domanda 5. Ascoltane qualcuna e chiudi così:
plan-chains-bend = Smettere di contare dove la catena fa una curva. Falla percorrere con il dito, come un corridoio.
plan-chains-middle = Tracciare la linea tra le ultime due caselle. Così se ne prende una: quella giusta è la linea in fondo.
plan-chains-last = Lasciare due caselle anche nell’ultima catena. Dopo non c’è più niente: lì si prende tutto.
