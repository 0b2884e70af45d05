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
stand-today = Oggi: voi contro il computer
stand-visitors = Voi
stand-draws = Pareggi
stand-take-home = Portalo a casa
stand-qr = Codice QR per { $link }
stand-still-there = Ci sei ancora?
stand-countdown = Tocca lo schermo o un tasto, se no si ricomincia tra { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}.
stand-next-visitor = Ricomincia
stand-invitation = Tocca lo schermo e gioca!
stand-against-computer = Contro il computer
stand-starts-lost = Attenzione: sulla 3×3 chi comincia perde, se l’altro non sbaglia.
stand-let-computer-start = Comincia il computer
stand-unlock = Per modificare la postazione, scrivi { $code }
stand-keep = Tieni tutto così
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
organiser-printing = Stampa locandina e cartoncini
organiser-print-about = Sono tre pagine: la locandina, otto cartoncini con un problema da portare a casa e un foglio per chi sta alla postazione, con che cosa dire e le soluzioni.
organiser-print = Stampa locandina e cartoncini
poster-challenge = Riesci a battere il computer?
poster-challenge-friends = Chi chiuderà più caselle?
poster-scan = Inquadra il codice e gioca anche a casa.

## The three doors

stand-tagline = Due puntini, una linea e un segreto per vincere. Riesci a scoprirlo?
stand-play = Gioca una partita
stand-challenge-about = Mezzo minuto, tu contro il computer
stand-play-about = Contro il computer o tra amici, fino a quattro
stand-why-about = La matematica del gioco

## The first screen, on the organiser’s page

organiser-welcome = Accogli i visitatori
organiser-start = La prima schermata
organiser-start-choice = Tre porte
organiser-start-challenge = La sfida
organiser-start-game = Una partita
organiser-start-about = Dietro le tre porte ci sono una sfida di mezzo minuto, una partita e la matematica del gioco.
organiser-name = Scuola o dipartimento, per lo schermo e la locandina (facoltativo)
organiser-name-cut = È troppo lungo: si vedranno solo i primi { $count } caratteri.

## The cards to take home, and the page for a volunteer

card-question = Tocca a te. Riesci a vincere?
card-scan = La soluzione è nel codice.
card-rules = A turno, unite due puntini vicini. Chi chiude una casella la conquista e deve giocare ancora. Vince chi ha più caselle.
volunteer-title = Per chi sta alla postazione
volunteer-say = Che cosa dire
volunteer-say-invite = «Hai mezzo minuto? Prova a battere il computer.» Apri la sfida lampo.
volunteer-say-rules = «Traccia il quarto lato di una casella ed è tua. Dopo ogni casella devi giocare ancora.»
volunteer-say-wait = Lascia che perda: viene naturale prendere tutte le caselle. Poi chiedi: «Dovevi proprio prenderle tutte?»
volunteer-say-trick = Dopo la vittoria: «Hai regalato due caselle, così il computer ha dovuto aprirti la catena lunga. Provalo con qualcuno!» Dai un cartoncino.
volunteer-say-maths = Per i più curiosi, «Perché funziona?» mostra che turni = puntini + linee che chiudono due caselle insieme. Da lì si capisce chi avrà l’ultimo turno.
volunteer-answers = Le soluzioni
volunteer-answers-about = Ogni sfida ha otto griglie. La linea decisiva è tratteggiata. Sui cartoncini ci sono le griglie della prima sfida.
volunteer-reset = Per ricominciare
volunteer-reset-now = Premi «{ $button }» in cima allo schermo. Se non l’avete disattivato, la postazione ricomincia anche da sola quando nessuno gioca.
volunteer-reset-change = Per modificare la postazione o uscirne, premi «{ $button }» accanto a una partita e scrivi { $code }.
