## Open-day mode

stand-switch = Modalità open day
stand-organiser = Per chi organizza
stand-idle-legend = Se nessuno gioca, ricomincia dopo
stand-seconds = { $count } s
stand-never = Mai
stand-full-screen = Schermo intero
stand-how = Come si gioca
stand-step-draw = Unisci due puntini
stand-step-box-again = Chiudi una casella e gioca ancora
stand-step-box = Chiudi una casella ed è tua
stand-step-win = Vince chi ha più caselle
stand-trick = Scopri il trucco
stand-today = Visitatori contro il computer, oggi
stand-visitors = Visitatori
stand-draws = Pareggi
stand-take-home = Porta il gioco a casa
stand-qr = Codice QR per { $link }
stand-still-there = Stai ancora giocando?
stand-countdown = Tocca lo schermo o premi un tasto, altrimenti si ricomincia tra { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}.
stand-next-visitor = Tocca a me!
stand-invitation = Tocca lo schermo per giocare!
stand-against-computer = Contro il computer
stand-starts-lost = Sulla 3×3 chi comincia perde, se l’altro non sbaglia.
stand-let-computer-start = Fai cominciare il computer
stand-unlock = Per modificare la postazione, scrivi { $code }
stand-keep = Tieni queste impostazioni
stand-keep-about = Le scelte di un visitatore valgono solo per la sua visita. Per dare a tutti le impostazioni e la lingua che vedi ora, premi il pulsante qui sotto.
organiser-title = Una postazione per l’open day
organiser-label = Open day
organiser-description = Prepara un tablet o un proiettore che funzioni da solo tutto il giorno e ricominci da capo per ogni visitatore.
organiser-choose = Scegli la partita
organiser-two-minutes = Una partita sulla griglia 4×4 dura circa due minuti. La postazione userà la lingua di questa pagina.
organiser-opening = Apri la postazione
organiser-open = Apri la postazione su questo dispositivo
organiser-other-tablets = Sugli altri tablet, inquadra questo codice o apri il link.
organiser-leaving = Per modificare la postazione o uscirne, premi «Per chi organizza» sul suo schermo.
organiser-offline = Controlla che funzioni senza rete
organiser-offline-waiting = Questo browser non è ancora pronto. Resta in rete e tieni aperta la pagina.
organiser-offline-count = File salvati: { $kept } su { $total }
organiser-offline-ready = Questo browser è pronto: qui il gioco funziona anche senza rete. Safari lo dimentica dopo una settimana senza visite, quindi riaprilo il giorno prima.
organiser-offline-never = Questo browser non può conservare il gioco per usarlo senza rete. Servono un indirizzo che inizia con https e una finestra non privata.
organiser-pinning = Blocca lo schermo sul gioco
organiser-ipad = In Impostazioni, alla voce Accessibilità, attiva Accesso Guidato e scegli un codice. Apri la postazione, premi tre volte il tasto superiore o il tasto Home e tocca Avvia.
organiser-ipad-limits = In Schermo e luminosità, imposta Blocco automatico su Mai. Su iPad basta scorrere con un dito per uscire dallo schermo intero, e lo zoom di un visitatore resta anche quando si ricomincia: ogni tanto dai un’occhiata.
organiser-android = In Impostazioni cerca il blocco su schermo e attivalo. Apri la postazione, mostra le app recenti, tocca l’icona del browser e scegli Blocca. I nomi cambiano un po’ da una marca all’altra.
organiser-installing = Per nascondere le barre del browser, apri prima la postazione e poi aggiungila alla schermata Home: si aprirà come postazione. Su iPad l’app tiene i suoi file a parte, quindi aprila una volta con la rete e lasciala aperta un minuto.
organiser-printing = Stampa un manifesto e i biglietti
organiser-print-about = Ottieni due pagine: un manifesto per la postazione e otto biglietti da portare a casa, con le regole e un codice QR.
organiser-print = Stampa manifesto e biglietti
poster-challenge = Riesci a battere il computer?
poster-challenge-friends = Chi chiuderà più caselle?
poster-scan = Inquadra il codice e gioca anche a casa.
