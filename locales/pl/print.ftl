## The page where sheets are made

print-title = Karty do druku
print-description = Darmowe plansze do gry w kropki i kwadraty, gry z kostkami i łamigłówki do druku: jedna karta albo zestaw dla całej klasy.
print-sheet = Karta
print-kind = Rodzaj karty
print-kind-boards = Plansze
print-kind-investigation = Doświadczenie z kostkami
print-kind-tournament = Turniej
print-kind-lesson = Cała lekcja
print-operation = Co ćwiczymy
print-spinners = Tarcze do wycięcia zamiast kostek
print-players = Graczy na jednej planszy
print-grids = Plansz na stronie
print-class = Dla klasy
print-pages = Liczba stron (od { $least } do { $most })
print-pages-range = Wpisz całkowitą liczbę stron od { $least } do { $most }.
print-copies = Strony są
print-different = Różne
print-same = Jednakowe
print-parts = Na karcie
print-heading = Tytuł
print-own-title = Własny tytuł (do { $most } znaków)
print-title-cut = Tytuł jest za długi: zostanie skrócony do { $most } znaków.
print-names = Miejsce na imiona i datę
print-score = Tabelka wyniku pod każdą planszą
print-rules = Zasady
print-answers = Odpowiedzi na osobnej stronie
print-coordinates = Współrzędne (A1, B2…)
print-large = Duży druk
print-sideways = Obróć stronę, jeśli plansze będą większe
print-language = Język karty
print-new-numbers = Nowe liczby
print-renewed = Nowe karty są gotowe.
print-copy-link = Kopiuj link
print-spacing = Odstęp między kropkami: { $spacing } mm.
print-cramped = Dziecku trudno będzie rysować: odstęp powinien mieć co najmniej { $least } mm. Wybierz mniej plansz lub mniejszą planszę albo wyłącz zasady.
print-preview = Podgląd
print-previous = Poprzednia strona
print-next = Następna strona
print-ignored = Wartość „{ $value }” z linku jest nieprawidłowa i została pominięta.
print-ignored-grids = Na stronie mieści się 1, 2, 4 albo 6 plansz.
print-ignored-tournament = Turniej ma od 4 do 32 uczestników i kończy się, gdy każdy zagra z każdym.
print-ignored-seed = Te karty mogą się różnić od udostępnionych.

## Beside the game

print-more = Więcej kart i zestawy dla klasy
print-blank-cramped = Odstęp między kropkami to tylko { $spacing } mm, więc dziecku trudno będzie rysować. Wybierz mniej plansz.
print-on-paper = Graj na papierze

## Puzzle sheets

print-kind-puzzles = Łamigłówki
print-grade = Trudność (zaznacz kilka, żeby je wymieszać)
print-new-puzzles = Inne łamigłówki
print-repeats = Każdy stopień trudności ma { $count } łamigłówek, więc niektóre powtórzą się na kilku stronach.
print-mixed = Stopnie trudności zmieniają się co stronę i nie są podpisane. Poznasz je po kropkach na dole: { $marks }.
print-too-few-pages = Każda strona ma jeden stopień trudności, więc ustaw liczbę stron co najmniej na { $count }.

## Tournaments and lessons

print-entrants = Liczba uczniów lub stolików
print-rounds = Liczba rund
print-pupils = Liczba uczniów w klasie
print-lesson = Lekcja
print-lesson-game = Lekcja 1: poznajemy grę
print-lesson-arithmetic = Lekcja 2: kostki i rachunki
print-lesson-chains = Lekcja 3: łańcuchy i strategia

## The PDF

print-download = Pobierz PDF
print-paper = Format papieru w PDF
print-pdf-working = Trwa tworzenie pliku PDF…
print-pdf-saved = Plik PDF jest gotowy: { $name }. Drukuj go w rzeczywistym rozmiarze (100%).
print-pdf-lacking = W czcionce pliku PDF nie ma tych znaków z tytułu, więc zastępuje je „?”: { $characters }. Aby je zachować, użyj przycisku drukowania.
print-pdf-failed = Nie udało się utworzyć pliku PDF. Sprawdź połączenie i spróbuj ponownie.
