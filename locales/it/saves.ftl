## What the browser keeps

not-now = Non ora
unseen-lines = In questo link ci sono linee tue che non sono state tracciate in questo browser: { $lines }. Le hai tracciate tu?
unseen-accept = Sì, continua
unseen-refuse = No, lascia la partita com’era
storage-refused = La memoria del browser è piena o bloccata: se chiudi la pagina, perdi le ultime mosse e gli ultimi risultati. Puoi salvarli in un file.
file-offer = Le tue partite e i tuoi risultati restano solo in questo browser, che potrebbe cancellarli dopo una settimana senza visite. In un file sono al sicuro.

## When the worker fails

stand-in-played = Il computer ha dovuto giocare al volo, così vale come una partita contro Medio.
computer-cannot-answer = Il computer ora non riesce a rispondere. Controlla la connessione e riprova.

saved-games = Le tue partite
saved-forget = Elimina
saved-forget-question = Elimino questa partita? Non si torna indietro.
send-confirm = L’altra persona ha il link
backup-ask-to-keep = Chiedi al browser di conservarli
backup-kept = Il browser conserverà il tuo bilancio e le tue partite.
backup-not-kept = Il browser non promette niente. Meglio salvare un file.
