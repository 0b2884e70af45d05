## Lists of moves

move-list = Ruchy
paste-label = Wklej listę ruchów
paste-help = Na przykład: 1. A1-B1 2. B2-C2. Zaczynamy od pustej planszy, według wybranych zasad.
paste-open = Otwórz jako grę
paste-empty = W tym tekście nie ma żadnego ruchu.
paste-too-long = Ten tekst jest za długi jak na jedną grę. Wklej same ruchy.
paste-other-size = Ta lista dotyczy planszy { $size }. Wybierz ten rozmiar w ustawieniach i otwórz listę jeszcze raz.
paste-doubtful = Nie wiadomo, czy „{ $text }” to ruch, czy komentarz. Ruch zapisz tak jak pozostałe, a komentarz weź w nawias i dodaj słowo wyjaśnienia.
paste-unclosed = Nawias we fragmencie „{ $text }” nie został zamknięty.
paste-number-missing = Na liście brakuje ruchu nr { $number }.
paste-number-repeated = Numer { $number } powtarza się na liście.
paste-number-uneven = Pod numerem { $number } jest za dużo albo za mało ruchów. Sprawdź je lub ponumeruj każdą kreskę osobno.

## Why a move of a list is refused

move-refused = Nie da się zagrać ruchu nr { $number }, „{ $text }”. { $reason }
move-drawn = Ta kreska jest już narysowana.
move-off-board = Ta kreska jest poza planszą.
move-no-middle = W zapisie z Little Golem to nie jest środek kreski.
move-out-of-turn = W tym miejscu ruch ma ktoś inny. Sprawdź imiona, wcześniejsze ruchy i zasady.
