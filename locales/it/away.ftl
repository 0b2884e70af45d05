## Playing by link

far-away-player = L’altra persona
far-away-initial = A
send = Invia
now-send = Ora premi «Invia» e manda il link all’altra persona.
send-last-turn = Premi «Invia» un’ultima volta, così l’altra persona vede com’è finita la partita.
nothing-to-send = Prima finisci il tuo turno, poi potrai inviarlo.
send-title = Invia la tua mossa
send-text = La nostra partita a Punti e linee: { $link }
send-help = Manda questo link con un messaggio, oppure fai inquadrare il codice all’altra persona.
send-link = Link per l’altra persona
arrival-own = Questo è il link che hai mandato tu. Aspetta la risposta dell’altra persona.
arrival-old = Quel link è vecchio. Ecco la partita com’è adesso.
arrival-differs = Quel link non riparte dall’ultima mossa della tua partita, che quindi resta com’era.
away-to-send = Mossa ancora da inviare
away-forget = Elimina questa partita
away-forget-question = Vuoi eliminare questa partita? Potrai riaprirla dall’ultimo link che hai ricevuto.
