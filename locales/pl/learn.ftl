## The hub

learn-title = Naucz się wygrywać
learn-description = Naucz się grać w kropki i kwadraty: minutowe lekcje o łańcuchach i manewrze double-cross oraz łamigłówki od łatwych po diabelskie.
learn-intro = Kto dobrze gra, nie bierze wszystkich pól. Dlaczego? Dowiesz się w pięć minut.
learn-start = Zacznij pierwszą lekcję
learn-continue = Ucz się dalej
learn-lessons = Lekcje
learn-puzzles = Łamigłówki
learn-further = Co dalej
learn-done = zaliczone
learn-here = Tu jesteś
learn-solved = { $done } z { $total }
learn-back = Wszystkie lekcje i łamigłówki
progress-clear = Wyczyść moje postępy
progress-question = Usunąć wszystkie znaczki, dni z rzędu i własne łamigłówki? Bilans gier zostanie.
progress-cleared = Postępy wyczyszczone.

## Practice against the computer

practice-restart = Od nowa
practice-try-again = Spróbuj jeszcze raz
practice-taken-back = Cofamy.
practice-slip = Błędem była kreska { $line }.
practice-play-on = Graj dalej, żeby zobaczyć dlaczego, albo spróbuj jeszcze raz.
status-reached = Udało się
status-missed = Tym razem się nie udało
practice-missed = Pól już nie wystarczy.
practice-on-course = Na razie dobrze. Graj dalej.
practice-declined = Komputer celowo zostawia ci { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}. Weź je i zobacz, co będzie dalej.
study-failed = Komputer nie może teraz myśleć. Sprawdź połączenie i spróbuj jeszcze raz.

## Lessons

lesson-title = Lekcja
lesson-description = Minutowa lekcja gry w kropki i kwadraty, rozgrywana na planszy z komputerem, który się nie myli.
lesson-go-on = Dalej
lesson-next = Następna lekcja
lesson-to-puzzles = Przejdź do łamigłówek
lesson-unknown = Nie ma takiej lekcji. Link może być uszkodzony.
counting-who = Twój ruch. Nikt nie chce otworzyć długiego łańcucha, więc na zmianę oddajecie krótkie. Kto będzie musiał otworzyć pierwszy długi?
counting-count-again = Nie całkiem. Teraz każdy łańcuch pokazuje swoją długość. Policz te, które mają co najmniej 3 pola.
counting-right = Dobrze! Długie łańcuchy: { $long }. Krótkie: { $short }.
counting-take-turns = Nie całkiem. Pokazuj po kolei krótkie łańcuchy i mów, kto je oddaje: ty, komputer, ty… Czyja kolej, gdy się skończą?
counting-you-open = Dobrze! Krótkie łańcuchy: { $count }, czyli liczba parzysta. Ostatni oddaje komputer, więc długi łańcuch musisz otworzyć ty.
counting-computer-opens = Dobrze! Krótkie łańcuchy: { $count }, czyli liczba nieparzysta. Ostatni oddajesz ty, więc długi łańcuch musi otworzyć komputer.
counting-another = Następna plansza
counting-use-buttons = Tutaj nic nie rysujesz. Odpowiedz przyciskiem.
counting-lengths = Długości łańcuchów: { $lengths }.
counting-board-help = Po planszy poruszasz się strzałkami. Niczego tu nie rysujesz: odpowiedz przyciskiem.

## Puzzles

puzzle-of-the-day = Łamigłówka dnia
puzzle-of-the-day-note = Codziennie nowa. Dasz radę?
puzzle-of-the-day-solved = Rozwiązana! Jutro będzie nowa.
puzzle-description = Łamigłówki z gry w kropki i kwadraty, od łatwych po diabelskie, wszystkie sprawdzone przez komputer, i jedna na każdy dzień.
puzzle-numbered = Łamigłówka { $number }
puzzle-task = Twój ruch. Komputer się nie myli.
puzzle-solved = Rozwiązane!
puzzle-key = Kluczem była kreska { $line }.
puzzle-next = Następna łamigłówka
puzzle-unknown = Nie ma takiej łamigłówki. Link może być uszkodzony.
puzzles-failed = Nie udało się wczytać łamigłówek. Sprawdź połączenie i spróbuj jeszcze raz.
learn-copy = Kopiuj link

## Review

review-button = Analiza
review-title = Analiza gry
review-description = Prześledź ostatnią grę, zobacz, gdzie się rozstrzygnęła, i spróbuj od tego miejsca jeszcze raz.
review-no-game = Nie ma jeszcze gry do analizy. Najpierw zagraj.
review-not-over = Ta gra na odległość jeszcze trwa. Analiza pokazałaby ci najlepsze kreski, więc otworzysz ją dopiero po zakończeniu gry.
review-leave = Wróć do gry
review-earlier = Wstecz
review-later = Dalej
review-next-mistake = Następny błąd
review-stop = Wystarczy
review-resume = Myśl dalej
review-slider = Kreska w grze
review-moment = Kreska { $moment } z { $total }
review-line = Kreska { $moment }
review-start = Plansza przed pierwszą kreską.
review-before = Plansza przed kreską { $line }.
review-searching = Szukam najważniejszych chwil…
review-found = Pola przepadły przez { $count ->
    [one] { $count } błąd
    [few] { $count } błędy
   *[many] { $count } błędów
}.
review-flawless = Ani jednego błędu: lepiej nie dało się zagrać.
review-none-found = Nie widać żadnego błędu. Pierwsze kreski zbyt trudno ocenić.
review-only-doubts = Pewnych błędów nie widać, ale komputer ma wątpliwości co do początku gry.
review-doubt-title = Prawdopodobny błąd
review-doubt = To prawdopodobnie błąd: lepsza wydaje się kreska { $line }. To tylko szacunek komputera, a nie dowód.
review-dice = Przy kostkach liczy się też szczęście. Zobaczysz więc, co się stało, ale bez ocen.
review-many-sides = Gdy grają trzy lub cztery osoby, nie wiadomo, która kreska jest najlepsza. Zobaczysz więc, co się stało, ale bez ocen.
review-dice-no-lines = W grze z kostkami decyduje rzut, więc nie da się próbować innych kresek.
review-dice-board-help = Po planszy poruszasz się strzałkami. Niczego tu nie rysujesz.
review-key-moments = Najważniejsze chwile
review-cost-title = { $count ->
    [one] { $count } pole mniej
    [few] { $count } pola mniej
   *[many] { $count } pól mniej
}
review-good = Dobry ruch
review-praise = Dobry ruch! Lepszego nie było.
review-hard-side = Od początku było pod górkę.
review-first-loses = Na tej planszy ten, kto zaczyna, przegrywa, jeśli przeciwnik ani razu się nie pomyli.
review-second-loses = Na tej planszy ten, kto zaczyna, wygrywa, jeśli ani razu się nie pomyli.
review-other-side = Zamieńmy się rolami
review-details = Co obliczył komputer
review-proved = Rozwiązane pozycje: { $proved } z { $total }.
review-account = Jeśli po kresce { $moment } nikt się nie pomyli, wynik będzie taki: { $score }.
review-boxes-lost = Pola stracone od tej chwili przez błędy: { $score }.
review-legend = Każdy słupek pokazuje, kto wygra, jeśli nikt się już nie pomyli. { $above } { $below } Znak zapytania to błąd. Gdzie nie ma słupka, nic nie jest pewne.
review-above = Nad linią: { $name }.
review-you-above = Nad linią: ty.
review-below = Pod linią: { $name }.
review-you-below = Pod linią: ty.
review-ends = Jeśli nikt się nie pomyli, będzie { $score }. Wygrana: { $name }.
review-cost = W sumie kosztuje to { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
review-win-to-loss = W sumie kosztuje to { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} i zamienia wygraną w przegraną.
review-win-to-draw = W sumie kosztuje to { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} i zamienia wygraną w remis.
review-draw-to-loss = W sumie kosztuje to { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} i zamienia remis w przegraną.
review-better = Lepsza była kreska { $line }.
review-retry = Spróbuj od tego miejsca
review-lesson = Lekcja: { $title }
review-invitation = Narysuj dowolną wolną kreskę i zobacz, jak mogło być.
review-edit = Zmień tę pozycję
fact-left-box-title = Zostawione pole
fact-left-box = Można było wziąć pole kreską { $line }.
fact-third-side-title = Trzeci bok
fact-third-side = To trzeci bok pola, a kreska { $line } była bezpieczna.
variation-task = Próbujesz innych kresek. Rysuj po kolei za każdego gracza.
variation-begin = Próbuj kresek
search-think-longer = Pomyśl dłużej
search-longer = Myślę dalej…
search-stopped = Komputer przestał myśleć.
search-complete = Tu nie ma już nic do obliczenia.
search-values-first = Najpierw pokaż wartości.
retry-task = Grasz niebieskimi, a komputer gra najlepiej, jak umie. Ta próba nie liczy się do bilansu.
retry-done = Tym razem się udało!
retry-back = Wróć do analizy

## Setting up a position

position-title = Ustaw pozycję
position-description = Przenieś grę z kartki, a potem graj dalej z komputerem albo zobacz, ile warta jest każda kreska.
position-task = Narysuj kreski ze swojej gry; żeby którąś zetrzeć, wybierz ją ponownie. Podaj wynik i wskaż, kto ma ruch.
position-erased = Ścierasz { $line }.
position-board-help = Kreskę wybierasz strzałkami, a rysujesz lub ścierasz klawiszem Enter albo spacją.
position-closes = To zamyka { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
position-drawn = Plansza { $size }. Narysowane kreski: { $count }.
position-score = Wynik
position-mover = Czyj ruch
position-values = Pokaż wartości
position-values-hide = Ukryj wartości
position-values-hidden = Wartości są ukryte.
position-play = Graj dalej
position-edit = Wróć do pozycji
position-clear = Wyczyść planszę
position-clear-question = Zetrzeć wszystkie kreski?
position-searching = Liczę…
position-legend = Liczba mówi, o ile pól więcej od przeciwnika zdobędzie jeszcze ten, kto narysuje tę kreskę, jeśli potem nikt się nie pomyli. Znak zapytania to wartość nieznana.
position-unknown = Nie znamy wartości { $count ->
    [one] { $count } kreski
    [few] { $count } kresek
   *[many] { $count } kresek
}. Dłuższe myślenie może pomóc.
position-best = Najlepszy wybór: { $lines }.
position-best-count = { $count ->
    [one] Najlepsza jest { $count } kreska
    [few] Najlepsze są { $count } kreski
   *[many] Najlepszych jest { $count } kresek
}.
play-on-task = Grasz niebieskimi, a komputer gra najlepiej, jak umie. Ta gra nie liczy się do bilansu.

## What a label on a line says aloud

line-value = wartość { $value }
line-unknown = wartość nieznana
line-mistake = błąd
streak = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
   *[many] { $count } dni
} z rzędu
daily-share = Kropki i kwadraty: łamigłówka dnia ({ $date }) rozwiązana. { $streak }! A ty dasz radę? { $link }
own-puzzles = Twoje własne łamigłówki
own-puzzle = Z twojej gry
own-puzzle-task = Ostatnio tu coś poszło nie tak. Teraz się uda?
own-puzzles-none = Zrób analizę gry, a twoje błędy wrócą tu jako łamigłówki.
