## Playing by link

far-away-player = L’altra persona
far-away-initial = A
send = Invia
now-send = Ora premi «Invia» e manda il link.
send-last-turn = Premi «Invia» un’ultima volta, per far vedere com’è finita.
nothing-to-send = Prima gioca, poi invia!
send-title = Invia la tua mossa
send-text = La nostra partita a Punti e linee: { $link }
send-help = Manda il link con un messaggio, oppure fai inquadrare il codice.
send-link = Il link da mandare
arrival-own = Questo link l’hai mandato tu. Aspetta quello con la risposta.
arrival-old = Quel link è vecchio. Ecco la partita com’è adesso.
arrival-differs = Quel link non riparte dall’ultima mossa della tua partita, che quindi resta com’era.
away-to-send = Mossa da inviare
away-forget = Elimina questa partita
away-forget-question = Vuoi eliminare questa partita? Potrai riaprirla dall’ultimo link che hai ricevuto.
