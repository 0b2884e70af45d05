## On paper: the frame of a sheet

sheet-page = Strona { $number } z { $total }
sheet-name = Imię
sheet-date = Data
sheet-score = Wynik
sheet-example = Przykład
sheet-answers = Odpowiedzi
sheet-answers-to = Odpowiedzi – { $title }
sheet-grid = Plansza { $size }

## On paper: whose a box or a score is. Each player has a sign, and is called by it

sheet-circles = Kółka
sheet-triangles = Trójkąty
sheet-crosses = Krzyżyki
sheet-diamonds = Romby
sheet-team = Drużyna { $number }
sheet-you = Ty

## On paper: the rules, as a few words under each of three pictures

sheet-rule-draw = Na zmianę łączcie dwie sąsiednie kropki. Nie na skos!
sheet-rule-draw-again = Zamykasz pole? Wstaw swój znak i rysuj jeszcze raz.
sheet-rule-roll-again = Zamykasz pole? Wstaw swój znak i rzuć jeszcze raz.
sheet-rule-no-extra = Zamykasz pole? Wstaw swój znak i oddaj ruch.
sheet-rule-end = Kto ma najwięcej pól, wygrywa.
sheet-rule-end-team = Wygrywa drużyna, która ma więcej pól.
sheet-rule-roll = Rzuć dwiema kostkami.
sheet-rule-spin = Wylosuj dwie liczby.
sheet-rule-roll-table = Wylosuj liczbę. Pomnóż ją przez { $table }.
sheet-rule-sum = Dodaj obie liczby.
sheet-rule-difference = Od większej liczby odejmij mniejszą.
sheet-rule-product = Pomnóż obie liczby.
sheet-rule-side = Znajdź pole z tą liczbą. Narysuj jeden jego bok.

## On paper: the note under the rules

sheet-rule-border = Brzeg już jest narysowany.
sheet-rule-teams = Gracie w takiej kolejności jak imiona.
sheet-rule-ten = Użyjcie tarcz albo kostek z dziesięcioma ściankami (0 to 10).
sheet-rule-tables = Na jednej tarczy są liczby { $tables }, a na drugiej od 1 do 10.
sheet-rule-pass = Nie ma takiego pola? Oddaj ruch. Trzy rundy bez kreski? Dokończcie bez kostek.
sheet-rule-no-pass = Nie ma takiego pola? Spróbuj jeszcze raz. Znowu nic? Rysuj, gdzie chcesz.

## On paper: the dice investigation

sheet-sums-title = Dwie kostki: która suma wypada najczęściej?
sheet-differences-title = Dwie kostki: która różnica wypada najczęściej?
sheet-products-title = Dwie kostki: który iloczyn wypada najczęściej?
sheet-sums-task = Uzupełnij tabelę: dodaj liczby z obu kostek.
sheet-differences-task = Uzupełnij tabelę: od większej odejmij mniejszą.
sheet-products-task = Uzupełnij tabelę: pomnóż liczby z obu kostek.
sheet-tally-task = Rzuć 36 razy dwiema zwykłymi kostkami. Zaznaczaj wyniki.
sheet-tally-task-ten = Rzuć 100 razy dwiema kostkami z dziesięcioma ściankami (0 to 10). Zaznaczaj wyniki.
sheet-tally-example = wynik, który wypadł 7 razy
sheet-tally-answer = Tak wychodzi średnio na { $rolls } rzutów. Dzieciom wyjdzie trochę inaczej.
sheet-tally-result = Wynik
sheet-tally-marks = Kreski
sheet-tally-total = Razem
sheet-ask-observed = Który wynik wypadał ci najczęściej?
sheet-ask-likeliest = Która liczba jest w tabeli najwięcej razy?
sheet-ask-rarest = Która liczba jest w tabeli najmniej razy?
sheet-ask-parity = Czy w tabeli jest więcej liczb parzystych niż nieparzystych?
sheet-ask-why = Dlaczego jedne wyniki wypadają częściej niż inne?
sheet-answer-observed = U każdej pary może być inny. Dobry jest ten, przy którym jest najwięcej kresek.
sheet-answer-why = Bo można je wyrzucić na więcej sposobów.
sheet-answer-one = { $result }: zajmuje { $ways } z { $total } kratek tabeli ({ $percent }%).
sheet-answer-each = { $results }: każda z nich zajmuje { $ways } z { $total } kratek ({ $percent }%).
sheet-answer-even = Tak. Parzystych jest { $even }, a nieparzystych { $odd }.
sheet-answer-equal = Nie, jest po równo: parzystych { $even } i nieparzystych { $odd }.

## On paper: puzzles

sheet-puzzles-title = Kropki i kwadraty: łamigłówki
sheet-puzzles-task = Twój ruch! Narysuj go na każdej planszy. Kończy go kreska, która nic nie zamyka. Pola możesz brać albo zostawiać. Przeciwnik się nie myli.
sheet-warm-up-task = Twój ruch! Narysuj go na każdej planszy.
sheet-warm-up-take = Weź wszystkie pola, które możesz.
sheet-warm-up-safe = Potem narysuj kreskę, ale nie trzeci bok.
sheet-warm-up-gift = Nie da się? Oddaj jak najmniej pól.
sheet-puzzles-key = Każda przerywana kreska jest dobra. Cienkie kreski rysuje się wcześniej, bo zamykają pola. Jeśli są inne dobre odpowiedzi, znajdziesz je pod planszą.
sheet-puzzles-waiting = Łamigłówki już idą…
sheet-puzzle = Nr { $number }. { $goal }
sheet-puzzle-score = Ty ({ $you-initial }): { $you }. Przeciwnik ({ $other-initial }): { $other }.
sheet-opponent-initial = P

## On paper: spinners

sheet-spinners-title = Nie masz kostek? Użyj tarcz
sheet-spinners-task = Tnij po przerywanych liniach. Połóż spinacz na kropce, przytrzymaj go czubkiem ołówka i pstryknij. Stanął na linii? Pstryknij jeszcze raz!

## On paper: a tournament

sheet-tournament-title = Turniej gry w kropki i kwadraty
sheet-tournament-rules = Wpisz imię przy każdym numerze. W każdej rundzie grasz z numerem ze swojego wiersza. Zaczyna ten z lewej. Wygrana to 2 punkty, remis 1.
sheet-tournament-example = numer 1 ma pięć pól, a numer 2 cztery. Numer 1 wpisuje sobie na liście 2 punkty.
sheet-tournament-bye-rule = Pauza to też 1 punkt.
sheet-tournament-bye = Pauzuje: { $number }
sheet-tournament-points = Punkty
sheet-tournament-place = Miejsce
sheet-round = Runda { $number }
