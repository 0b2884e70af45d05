## The record

record-title = Bilancio
record-empty = Finisci una partita contro il computer e la trovi qui.
record-table = Per avversario e griglia
record-game = Partita
record-wins = Vinte
record-draws = Pari
record-losses = Perse
record-total = Totale
record-biggest = La vittoria più bella
record-recent = Ultime partite
record-review = Rivedi
record-won = Vinta { $yours }–{ $computers }
record-drawn = Pari { $yours }–{ $computers }
record-lost = Persa { $yours }–{ $computers }
record-no-extra = senza turno in più
record-border = bordo tracciato
record-unkept = Il browser non mi lascia salvare: la memoria è piena o bloccata. I nuovi risultati restano finché non chiudi la pagina.
record-damaged = { $count ->
    [one] { $count } risultato salvato è danneggiato e non viene mostrato. Resta
   *[other] { $count } risultati salvati sono danneggiati e non vengono mostrati. Restano
} in memoria senza modifiche.
record-newer = { $count ->
    [one] { $count } risultato viene da una versione più recente del gioco e non viene mostrato. Resta
   *[other] { $count } risultati vengono da una versione più recente del gioco e non vengono mostrati. Restano
} in memoria senza modifiche.
record-clear = Cancella il mio bilancio
record-clear-question = Cancello tutto il bilancio? Spariscono anche le spunte degli avversari battuti, e non si torna indietro.
record-clear-agree = Sì, cancella
record-cleared = Bilancio cancellato.
backup-about = Con un file puoi portare su un altro browser il bilancio, gli avversari battuti, le lezioni e le partite lasciate a metà.
backup-at-risk = Questo browser potrebbe cancellare il tuo bilancio e le tue partite. Safari lo fa dopo una settimana senza visite. L’app nella schermata Home parte da zero: per portarli lì, usa un file.
backup-save = Salva in un file
backup-load = Carica da un file
backup-file = pipopipette-bilancio.txt
backup-loaded = { $count ->
    [0] Tutto quello che c’è nel file era già qui
    [one] Ho aggiunto { $count } risultato
   *[other] Ho aggiunto { $count } risultati
}.
backup-no-room = La memoria del browser è piena o bloccata, perciò il file non ci sta tutto. Partite, lezioni e problemi aggiunti: { $added } su { $count }.
backup-too-large = Quel file è troppo grande: non può venire da questo gioco. Non è cambiato niente.
backup-not-ours = Quel file non è stato salvato da questo gioco. Non è cambiato niente.
backup-newer = Quel file viene da una versione più recente del gioco. Ricarica la pagina e riprova.
backup-damaged = La riga { $row } del file è danneggiata. Non è cambiato niente.
