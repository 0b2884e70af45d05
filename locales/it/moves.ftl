## Lists of moves

move-list = Mosse
paste-label = Incolla un elenco di mosse
paste-help = Per esempio: 1. A1-B1 2. B2-C2. Si parte dalla griglia vuota, con le regole che hai scelto.
paste-open = Apri come partita
paste-empty = In questo testo non c’è nessuna mossa.
paste-too-long = Questo testo è troppo lungo per essere una sola partita. Incolla solo le mosse.
paste-other-size = Questo elenco è per una griglia { $size }. Scegli questa dimensione nelle impostazioni, poi riapri l’elenco.
paste-doubtful = Non è chiaro se «{ $text }» sia una mossa o un commento. Se è una mossa, scrivila come le altre; se è un commento, mettilo tra parentesi con una parola di spiegazione.
paste-unclosed = In «{ $text }» c’è una parentesi che non viene chiusa.
paste-number-missing = Nell’elenco manca la mossa numero { $number }.
paste-number-repeated = Nell’elenco il numero { $number } compare più di una volta.
paste-number-uneven = Al numero { $number } le mosse sono troppe o troppo poche. Controllale, oppure numera ogni linea.

## Why a move of a list is refused

move-refused = La mossa { $number }, «{ $text }», non si può giocare. { $reason }
move-drawn = Quella linea è già tracciata.
move-off-board = Quella linea è fuori dalla griglia.
move-no-middle = Nella notazione di Little Golem non indica il centro di una linea.
move-out-of-turn = A questo punto tocca a un’altra persona. Controlla i nomi, le mosse precedenti e le regole.
