## Playing live

live-title = Partita in diretta
live-offer = Gioca in diretta
live-offer-about = Oppure muovi qui e manda il link.
live-invite = Invita chi vuoi
live-invite-help = Fai inquadrare il codice, oppure manda il link.
live-invite-watchers = Chi apre il link adesso può guardare la partita.
live-invite-text = Gioca con me a Punti e linee, in diretta: { $link }
live-invite-short = Invita
live-link = Link di questo tavolo
live-link-local = Questo link funziona solo su questo computer. Per gli altri dispositivi, apri il gioco con il suo indirizzo di rete.
live-new-table = Nuovo tavolo
live-change = Cambia partita
live-change-help = Si apre un nuovo tavolo, con un nuovo link da mandare.
live-open = Apri il tavolo
live-leave = Lascia il tavolo
live-by-link = Continua con i link
live-not-kept = Questo browser non riesce a salvare la partita. Tieni aperta la pagina, altrimenti rischi di perdere il posto.
live-no-hints = In diretta non ci sono suggerimenti.

## Arriving

live-invited = C’è un invito per te!
live-welcome = Eccoti al tavolo!
live-seated = Eccoti al tavolo! Giochi come { $name }.
live-watching = I posti sono tutti presi, ma puoi guardare.
live-board = La griglia è { $size }.
live-no-extra-turn = Chi chiude una casella non ha il turno in più.
live-you-start = Cominci tu.
live-they-start = { $who } fa la prima mossa.
live-arriving = Ti cerchiamo un posto
live-host-needed = Chi ti ha mandato l’invito deve tenere aperto il gioco.
live-waiting = { $count ->
    [one] Manca ancora una persona
   *[other] Mancano ancora { $count } persone
}
live-not-started = Si comincia quando tutti i posti sono presi.
live-not-your-turn = Un attimo: non tocca a te.

## Who is there

live-seats = Al tavolo
live-name-yours = { $name } (tu)
live-seat-free = posto libero
live-seat-unknown = in attesa
live-seat-here = al tavolo
live-seat-away = non in linea
live-is-here = { $who } è al tavolo.
live-dropped-out = { $who } non è più in linea, ma può tornare.
live-unreachable = Non riusciamo a raggiungere il tavolo. Controlla la connessione: intanto riproviamo.
live-lost = La connessione è caduta. Le tue linee sono al sicuro, e intanto riproviamo.
live-reconnected = Sei di nuovo in linea.

## Asking the others

live-undo-asked = { $who } vorrebbe annullare { $line }.
live-undo-question = Per te va bene?
live-agree = Sì, va bene
live-refuse = No
live-undo-waiting = La linea si annulla appena tutti sono d’accordo.
live-undo-refused = Non tutti sono d’accordo, quindi la linea resta.
live-rematch-asked = { $who } vorrebbe giocare ancora.
live-rematch-waiting = La prossima partita comincia appena tutti sono pronti.
