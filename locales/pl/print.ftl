## The page where sheets are made

print-title = Karty do druku
print-description = Gotowe lekcje, plansze, gry z kostkami i łamigłówki z kropkami i kwadratami. Wydrukuj za darmo jedną kartę albo komplet dla klasy.
print-kind = Czego potrzebujesz?
print-kind-lesson = Lekcja
print-kind-boards = Plansze
print-kind-puzzles = Łamigłówki
print-kind-arithmetic = Rachunki
print-sheet = Która karta?
print-kind-grids = Plansze do gry
print-kind-tournament = Turniej
print-kind-dice-game = Gra z kostkami
print-kind-investigation = Doświadczenie z kostkami
print-operation = Co ćwiczymy?
print-grids = Ile plansz na stronie?
print-pages = Ile stron? (od { $least } do { $most })
print-pages-range = Wpisz, ile ma być stron: od { $least } do { $most }, bez ułamków.
print-spacing = Od kropki do kropki jest { $spacing } mm.
print-cramped = Dziecku trudno będzie rysować: przyda się co najmniej { $least } mm. Wybierz mniej plansz albo mniejsze, albo zrezygnuj z zasad.
print-preview = Podgląd
print-previous = Poprzednia strona
print-next = Następna strona
print-new-numbers = Inne liczby
print-renewed = Nowe karty gotowe!
print-copy-link = Kopiuj link

## The choices that fold away

print-more-choices = Więcej opcji
print-players = Ile osób gra?
print-teams = 2 na 2
print-spinners = Tarcze do wycięcia zamiast kostek
print-copies = Jakie mają być strony?
print-different = Każda inna
print-same = Takie same
print-heading = Tytuł
print-own-title = Własny tytuł (do { $most } znaków)
print-title-cut = Tytuł jest za długi. Wydrukujemy go tylko do { $most }. znaku.
print-names = Miejsce na imiona i datę
print-score = Miejsce na wynik pod każdą planszą
print-rules = Zasady
print-answers = Odpowiedzi na osobnej stronie
print-coordinates = Litery i liczby przy kropkach (A1, B2…)
print-large = Duży druk
print-sideways = Obróć stronę, jeśli plansze będą większe
print-language = Język karty

## A link that cannot be read

print-ignored = Nie rozumiemy fragmentu linku „{ $value }”, więc go pomijamy.
print-ignored-grids = Na stronie mieści się 1, 2, 4 albo 6 plansz.
print-ignored-tournament = Grać może od 4 do 32 osób, a turniej kończy się, gdy każdy zagra z każdym.
print-ignored-seed = To mogą być inne karty niż te, które ktoś ci wysłał.

## Beside the game

print-more = Więcej kart i lekcje dla klasy
print-blank-cramped = Od kropki do kropki będzie tylko { $spacing } mm, więc dziecku trudno będzie rysować. Wybierz mniej plansz.
print-on-paper = Graj na kartce

## Puzzle sheets

print-grade = Jak trudne? Możesz zaznaczyć kilka
print-new-puzzles = Inne łamigłówki
print-repeats = Na każdy stopień trudności mamy { $count } łamigłówek, więc niektóre się powtórzą.
print-mixed = Trudność zmienia się co stronę, ale dzieci tego nie widzą. Ty poznasz ją po kropkach na dole: { $marks }.
print-too-few-pages = Na jednej stronie jest jeden stopień trudności. Żeby były wszystkie, potrzeba co najmniej { $count } stron.

## Tournaments and lessons

print-entrants = Ilu uczniów albo ile stolików?
print-rounds = Ile rund?
print-pupils = Ile dzieci jest w klasie?
print-lesson = Która lekcja?
print-lesson-game = Lekcja 1: poznajemy grę
print-lesson-arithmetic = Lekcja 2: kostki i rachunki
print-lesson-chains = Lekcja 3: łańcuchy i strategia
print-pack = Drukuj dwustronnie. Zmieścisz się na { $count } kartkach, a pierwsza jest dla ciebie.
print-open-whiteboard = Otwórz tę lekcję na tablicy

## The PDF

print-download = Pobierz PDF
print-paper = Format papieru w PDF
print-pdf-working = Chwileczkę, robimy PDF…
print-pdf-saved = Gotowe: { $name }. Wydrukuj bez zmniejszania (100%).
print-pdf-lacking = Tych znaków z tytułu PDF nie zna i wstawia zamiast nich „?”: { $characters }. Jeśli ich potrzebujesz, naciśnij „Drukuj”.
print-pdf-failed = PDF się nie udał. Sprawdź internet i spróbuj jeszcze raz.
