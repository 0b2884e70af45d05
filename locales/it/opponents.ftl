## The twelve opponents: what each knows, and what it says when it wins, loses or is surprised

opponent-1-character = Sa le regole, ma si fa scappare le caselle e ne regala tante.
opponent-1-wins-a = Ho vinto io? Davvero? Rifacciamolo!
opponent-1-wins-b = Che fortuna! Non so come ho fatto.
opponent-1-loses-a = Hai vinto! Mi sono divertito lo stesso.
opponent-1-loses-b = Ah, ecco come si fa. Ancora una?
opponent-1-surprised = Ehi, dove sono finite le caselle?

opponent-2 = Sbadato
opponent-2-character = Evita il terzo lato, ma a volte non vede una casella pronta.
opponent-2-wins-a = È già finita? Oh, ho vinto!
opponent-2-wins-b = E pensare che non stavo guardando!
opponent-2-loses-a = Ops. Stavo guardando una farfalla.
opponent-2-loses-b = Toccava a me? Ah no, hai vinto tu!
opponent-2-surprised = Ma quelle caselle c’erano anche prima?

opponent-3 = Goloso
opponent-3-character = Si mangia ogni casella, ma regala le catene senza contarle.
opponent-3-wins-a = Gnam! Ce ne sono altre?
opponent-3-wins-b = Che scorpacciata. Facciamo il bis?
opponent-3-loses-a = Le migliori le hai prese tu. Ho ancora fame!
opponent-3-loses-b = Dovevo contare prima di mordere.
opponent-3-surprised = Ehi, lasciane una anche a me!

opponent-4-character = Prende ogni casella. Non conosce ancora il trucco.
opponent-4-wins-a = Una casella alla volta, ed eccomi qui!
opponent-4-wins-b = Questa è mia. Ne facciamo un’altra?
opponent-4-loses-a = Complimenti! Sai qualcosa che io non so?
opponent-4-loses-b = Hai vinto, niente da dire.
opponent-4-surprised = Oh! Questa non me l’aspettavo.

opponent-5 = Burlone
opponent-5-character = Ti lascia due caselle, ma solo per una catena lunghissima.
opponent-5-wins-a = Ih ih! Te l’ho fatta!
opponent-5-wins-b = Ah ah! Non riesco a smettere di ridere.
opponent-5-loses-a = Stavolta lo scherzo l’hai fatto tu!
opponent-5-loses-b = Ah ah… oh. Hai vinto tu.
opponent-5-surprised = Ehi, qui gli scherzi li faccio io!

opponent-6 = Gufo
opponent-6-character = Gioca il finale alla perfezione, ma prima sonnecchia.
opponent-6-wins-a = Uh-uh! Per il finale mi sveglio sempre.
opponent-6-wins-b = Un gufo saggio conta le catene.
opponent-6-loses-a = Uh-uh! Mi sono svegliato troppo tardi.
opponent-6-loses-b = Devo rileggere quel capitolo.
opponent-6-surprised = Uh! Questo nei miei libri non c’è.

opponent-7 = Baffo
opponent-7-character = Sceglie bene le ultime linee sicure, ma non regala mai prima.
opponent-7-wins-a = Chi va piano va lontano.
opponent-7-wins-b = Me la rido sotto i baffi.
opponent-7-loses-a = Per tutti i miei baffi, ce l’hai fatta!
opponent-7-loses-b = Io con la prudenza, tu con il coraggio.
opponent-7-surprised = Mi si sono arricciati i baffi!

opponent-8 = Volpe
opponent-8-character = Regala una casella per avere le catene, ma ci pensa tardi.
opponent-8-wins-a = Mai fidarsi di una volpe che sorride.
opponent-8-wins-b = Era tutto nei miei piani.
opponent-8-loses-a = Ne sai una più della volpe!
opponent-8-loses-b = Tanto quelle caselle erano acerbe.
opponent-8-surprised = Ma la volpe sono io o sei tu?

opponent-9-character = Da dodici linee sicure in giù calcola tutto. Prima no.
opponent-9-wins-a = Mi chiamano Difficile per un motivo.
opponent-9-wins-b = Conta le catene lunghe. Io lo faccio.
opponent-9-loses-a = Uffa. Hai giocato proprio bene.
opponent-9-loses-b = Ci riescono in pochi. Complimenti.
opponent-9-surprised = Mmh. Sei un osso duro.

opponent-10 = Barone
opponent-10-character = Vede il finale ancora prima, ma se perde non tende trappole.
opponent-10-wins-a = Un pomeriggio davvero delizioso.
opponent-10-wins-b = Torna a trovarmi quando vuoi.
opponent-10-loses-a = Tanto di cappello!
opponent-10-loses-b = Battuto, e nel mio castello!
opponent-10-surprised = Perbacco! Mi è caduto il monocolo.

opponent-11 = Asso
opponent-11-character = A metà partita vale il Maestro, ma parte senza un piano.
opponent-11-wins-a = Avevo un asso nella manica.
opponent-11-wins-b = Bel tentativo. Allenati ancora!
opponent-11-loses-a = Rispetto. Ti resta solo il Maestro.
opponent-11-loses-b = Va bene, oggi l’asso sei tu.
opponent-11-surprised = Wow! Devo togliermi gli occhiali.

opponent-12-character = È il più forte, ma su una griglia grande non prevede tutto.
opponent-12-wins-a = Anch’io ho imparato perdendo.
opponent-12-wins-b = Ogni linea conta, anche la prima.
opponent-12-loses-a = Oggi la corona è tua.
opponent-12-loses-b = Hai superato il maestro!
opponent-12-surprised = Ah. Ora la cosa si fa interessante.

opponent-ties = Pari! Facciamo la bella?
