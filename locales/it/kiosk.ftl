## Open-day mode

kiosk-switch = Modalità open day
kiosk-about = Per uno stand senza sorveglianza: griglia grande, nessun link e una partita nuova per ogni visitatore. Tornano sempre le impostazioni scelte adesso.
kiosk-organiser = Per chi organizza
kiosk-idle-legend = Ricomincia dopo un'inattività di
kiosk-seconds = { $count } s
kiosk-never = Mai
kiosk-full-screen = Schermo intero
kiosk-how = Come si gioca
kiosk-step-draw = Unisci due puntini
kiosk-step-box-again = Chiudi una casella e gioca ancora
kiosk-step-box = Chiudi una casella ed è tua
kiosk-step-win = Vince chi ha più caselle
kiosk-trick = Scopri il trucco per vincere
kiosk-today = Visitatori contro il computer, oggi
kiosk-visitors = Visitatori
kiosk-draws = Pareggi
kiosk-take-home = Porta il gioco a casa
kiosk-qr = Codice QR per { $link }
kiosk-still-there = Stai ancora giocando?
kiosk-countdown = Tocca lo schermo o premi un tasto, altrimenti si ricomincia tra { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}.
