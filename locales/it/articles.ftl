## The articles, whose texts are in articles/

articles = Articoli
articles-more = Continua a leggere
article-failed = L’articolo non è arrivato. Controlla la connessione.
article-retry = Riprova
article-rules-label = Come si gioca
article-rules-title = Come si gioca a Punti e linee
article-rules-description = Le regole del gioco dei quadratini in un minuto, i dodici avversari, le partite tra amici o a distanza, le opzioni e la variante con i dadi.
article-strategy-label = Strategia
article-strategy-title = Come vincere a Punti e linee
article-strategy-description = Catene, anelli, il double-cross e la regola delle catene lunghe, con tre finali da giocare.
article-history-label = Storia e nomi
article-history-title = La storia e i nomi del gioco
article-history-description = Punti e linee o gioco dei quadratini? I nomi di oggi e la storia, dagli studenti dell’École Polytechnique alla Pipopipette di Édouard Lucas.
article-solved-label = Griglie risolte
article-solved-title = Chi vince se nessuno sbaglia?
article-solved-description = Le griglie di cui si conosce l’esito, dalla 2×2 alla 4×5, e quel che si sa della 5×5.
article-paper-label = Su carta
article-paper-title = Giocare su carta
article-paper-description = Un foglio a quadretti e due penne: che griglia disegnare, su che cosa accordarsi, idee e schede per la classe.
article-teachers-title = Per insegnanti: tre lezioni
article-teachers-label = Per insegnanti
article-teachers-description = Tre lezioni di 45 minuti per bambini di circa otto anni, ognuna con le schede, le risposte e una partita per la LIM.
article-method-label = Metodo e privacy
article-method-title = Metodo e privacy
article-method-description = Che cosa abbiamo calcolato, che cosa riprendiamo da altri e che cosa resta nel tuo browser.

## Their tables

table-results = Risultati
table-ways = Casi su 36
table-chance = Probabilità di ciascuno
table-board = Griglia
table-usual-rules = Regole normali
table-border = Bordo già tracciato
table-first-wins = vince il primo (+{ $margin })
table-second-wins = vince il secondo (+{ $margin })
table-draw = pareggio
