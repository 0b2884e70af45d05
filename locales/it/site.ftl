## The frame of every page

skip-to-content = Vai al contenuto
nav-main = Menu principale
nav-language = Lingua
nav-play = Gioca
nav-learn = Impara
nav-print = Stampa
play-description = Gioca a Punti e linee, il gioco dei quadratini, contro il computer o con gli amici. Gratis, senza account e senza tracciamento.
not-found-title = Pagina non trovata
not-found-text = A questo indirizzo non c’è nessuna pagina.
footer-privacy = Niente account, niente pubblicità, niente tracciamento.
footer-licences = Licenze
