## What a prerendered page says when the app cannot take over

needs-javascript = Per giocare serve JavaScript, che in questo browser è disattivato. Gli articoli si leggono anche senza.
needs-webassembly = Per giocare serve WebAssembly, che in questo browser è disattivato. Gli articoli si leggono anche senza.
browser-too-old = Questo browser è troppo vecchio per il gioco, che richiede Safari o iOS 16, Firefox 115, Chrome 100 o una versione successiva. Puoi comunque leggere gli articoli.
opened-as-file = Questa copia è stata aperta come file, e così i browser non lasciano partire il gioco. Metti la sua cartella su un sito web e aprila da lì. Puoi comunque leggere gli articoli.
load-failed = Un pezzo del gioco non è arrivato. Controlla la connessione.
load-failed-title = La pagina non si è caricata
app-stopped = Ops, il gioco si è inceppato.
reload-page = Ricarica la pagina
preview-picture = Una partita a punti e linee, a metà
part-loading = Un attimo…
search-slow = La connessione è lenta e il computer sta ancora arrivando. Risponde appena può.
