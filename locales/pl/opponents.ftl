## The twelve opponents: what each knows, and what it says when it wins, loses or is surprised

opponent-1-character = Zna zasady, ale przegapia pola i mnóstwo ich oddaje.
opponent-1-wins-a = Wygrałem? Ja? Zagrajmy jeszcze!
opponent-1-wins-b = Ale fart! Sam nie wiem, jak to się stało.
opponent-1-loses-a = Wygrywasz! I tak było fajnie.
opponent-1-loses-b = Aha, to tak się gra. Jeszcze raz?
opponent-1-surprised = Hej, gdzie się podziały te pola?

opponent-2 = Gapa
opponent-2-character = Unika trzeciego boku, ale czasem nie widzi pola do wzięcia.
opponent-2-wins-a = To już koniec? O, wygrana!
opponent-2-wins-b = A nawet nie patrzę na planszę!
opponent-2-loses-a = Ups. Tam leciał taki ładny motyl…
opponent-2-loses-b = Mój ruch? A nie, to ty wygrywasz!
opponent-2-surprised = To te pola cały czas tam były?

opponent-3 = Łasuch
opponent-3-character = Pożera każde pole, ale oddaje łańcuchy bez liczenia.
opponent-3-wins-a = Mniam! Zostało coś jeszcze?
opponent-3-wins-b = Ale uczta. Poproszę dokładkę!
opponent-3-loses-a = Najlepsze kąski twoje. Burczy mi w brzuchu!
opponent-3-loses-b = Trzeba było liczyć, zanim ugryzłem.
opponent-3-surprised = Hej, zostaw coś dla mnie!

opponent-4-character = Bierze każde pole. Nie zna jeszcze sztuczki.
opponent-4-wins-a = Pole do pola i się uzbierało!
opponent-4-wins-b = Ta gra jest moja. Gramy dalej?
opponent-4-loses-a = Brawo! Wiesz coś, czego ja nie wiem?
opponent-4-loses-b = Wygrywasz, nie ma co gadać.
opponent-4-surprised = O! Tego się nie spodziewałem.

opponent-5 = Psotnik
opponent-5-character = Zostawi ci dwa pola, ale tylko za bardzo długi łańcuch.
opponent-5-wins-a = Hi, hi! Mam cię!
opponent-5-wins-b = Ha, ha! Nie mogę przestać się śmiać.
opponent-5-loses-a = Tym razem to twój psikus!
opponent-5-loses-b = Ha, ha… ojej. Wygrywasz.
opponent-5-surprised = Hej, od psikusów to ja tu jestem!

opponent-6 = Sowa
opponent-6-character = Końcówkę gra bezbłędnie, ale wcześniej drzemie.
opponent-6-wins-a = Hu, hu! Na końcówkę zawsze się budzę.
opponent-6-wins-b = Mądra sowa liczy łańcuchy.
opponent-6-loses-a = Hu, hu! Za późno się obudziłam.
opponent-6-loses-b = Muszę jeszcze raz przeczytać ten rozdział.
opponent-6-surprised = Hu! Tego nie ma w moich książkach.

opponent-7 = Wąsik
opponent-7-character = Dobrze wybiera ostatnie kreski, ale nic nie odda zawczasu.
opponent-7-wins-a = Spiesz się powoli, zawsze to mówię.
opponent-7-wins-b = Śmieję się pod wąsem.
opponent-7-loses-a = Na moje wąsy, udało ci się!
opponent-7-loses-b = Odwaga wygrywa z ostrożnością.
opponent-7-surprised = Aż mi się wąs podkręcił!

opponent-8 = Lis
opponent-8-character = Odda pole, żeby zdobyć łańcuchy, ale późno planuje.
opponent-8-wins-a = Nie ufaj lisowi, który się uśmiecha.
opponent-8-wins-b = Wszystko zgodnie z chytrym planem.
opponent-8-loses-a = Przechytrzyć lisa? No, no!
opponent-8-loses-b = Te pola i tak były kwaśne.
opponent-8-surprised = Kto tu właściwie jest lisem?

opponent-9-character = Od dwunastu bezpiecznych kresek liczy wszystko. Wcześniej nie.
opponent-9-wins-a = Nie bez powodu mówią na mnie Trudny.
opponent-9-wins-b = Licz długie łańcuchy. Ja liczę.
opponent-9-loses-a = Hm. To była dobra gra.
opponent-9-loses-b = Mało komu się to udaje. Brawo.
opponent-9-surprised = Hm. Twardy z ciebie orzech.

opponent-10 = Baron
opponent-10-character = Widzi końcówkę jeszcze wcześniej, ale nie zastawia pułapek.
opponent-10-wins-a = Cóż za urocze popołudnie.
opponent-10-wins-b = Zapraszam ponownie w moje progi.
opponent-10-loses-a = Czapki z głów!
opponent-10-loses-b = Pokonany, i to we własnym zamku!
opponent-10-surprised = A niech to! Wypadł mi monokl.

opponent-11 = As
opponent-11-character = W środku gry dorównuje Mistrzowi, ale zaczyna bez planu.
opponent-11-wins-a = Miałem asa w rękawie.
opponent-11-wins-b = Niezła próba. Trenuj dalej!
opponent-11-loses-a = Szacunek. Został ci tylko Mistrz.
opponent-11-loses-b = Dobra, dziś to ty jesteś asem.
opponent-11-surprised = Ła! Aż muszę zdjąć okulary.

opponent-12-character = Najsilniejszy, ale na dużej planszy nie przewidzi wszystkiego.
opponent-12-wins-a = Ja też uczyłem się na porażkach.
opponent-12-wins-b = Liczy się każda kreska, nawet pierwsza.
opponent-12-loses-a = Dziś korona jest twoja.
opponent-12-loses-b = Oto ktoś, kto przerósł mistrza!
opponent-12-surprised = O. Zaczyna się robić ciekawie.

opponent-ties = Remis! Dogrywka?
