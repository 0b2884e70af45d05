## The game's page

start = Start
computer-opens = Zaczyna komputer
press-start = Naciśnij „Start”, a komputer zrobi pierwszy ruch.
begin-by-drawing = Połącz kreską dwie kropki. Zamknij pole, a będzie twoje.
wait-for-computer = Chwileczkę: teraz ruch komputera.
wait-for-far-away = Czekaj na link z odpowiedzią.
no-hints-far-away = Na odległość gramy bez podpowiedzi.
you-win-boxes = Zdobywasz { $count ->
    [one] pole
    [few] { $count } pola
   *[many] { $count } pól
}.
they-win-boxes = { $who } zdobywa { $count ->
    [one] pole
    [few] { $count } pola
   *[many] { $count } pól
}.
draw-again = Rysuj dalej!
nothing-to-undo = Nie ma czego cofnąć.
undone = Wracamy do chwili przed kreską { $line }.
finding-hint = Szukam dobrej kreski…
hint-line = Podpowiedź: { $line }.
search-failed = Komputer nie może teraz myśleć, więc gra na szybko.
saved-game-dropped = Stara gra nie chce się otworzyć. Oto nowa.
saved-game-newer = Zachowujemy grę zapisaną przez nowszą wersję strony. Odśwież stronę, aby pobrać tę wersję.
score-label = Wynik

## Dice

roll = Rzuć
pass = Oddaj ruch
roll-on = Rzucaj, aż ktoś będzie mógł zagrać
roll-on-key = Naciśnij O, żeby rzucać, aż ktoś będzie mógł zagrać.
roll-on-later = To możliwe dopiero po { $count } oddanych ruchach z rzędu.
rolled-on = { $count ->
    [0] Już pierwszy rzut pozwala zagrać
    [one] Po jeszcze jednym oddanym ruchu można zagrać
    [few] Po { $count } kolejnych oddanych ruchach można zagrać
   *[many] Po { $count } kolejnych oddanych ruchach można zagrać
}.
begin-by-rolling = Rzuć kostkami, a potem narysuj bok pola z takim wynikiem.
roll-again = Rzucaj jeszcze raz!
must-pass = Tej liczby nigdzie nie ma: oddaj ruch.
lines-allowed = { $count ->
    [one] Możesz narysować tylko { $count } kreskę
    [few] Masz do wyboru { $count } kreski
   *[many] Masz do wyboru { $count } kresek
}.
work-it-out = Policz, a potem poszukaj pola z tą liczbą.

## The end

copy-result = Kopiuj wynik
longest-runs = Najwięcej pól naraz: { $numbers }.
share = Udostępnij
copied = Skopiowane!
copy-by-hand = Nie mogę tego skopiować. Skopiuj stąd
share-win = Kropki i kwadraty: moja wygrana z komputerem { $high }:{ $low } ({ $level }, { $size }). Spróbuj i ty: { $link }
share-loss = Kropki i kwadraty: moja przegrana z komputerem { $low }:{ $high } ({ $level }, { $size }). Pójdzie ci lepiej? { $link }
share-draw = Kropki i kwadraty: mój remis z komputerem { $high }:{ $low } ({ $level }, { $size }). Pójdzie ci lepiej? { $link }
share-two = Kropki i kwadraty ({ $size }): u nas { $high }:{ $low }. Spróbuj i ty: { $link }

## Moves and the board as text

moves-title = Zapis partii
board-text = Pola, rząd po rzędzie
game-resumed = Oto twoja niedokończona gra.
undo-brings-back = Chcesz wrócić do tamtej gry? Naciśnij „Cofnij”.
unfinished-game = Masz niedokończoną grę: { $setup }.
resume-game = Wróć do niej
rematch = Rewanż
place = { $place }. { $name }: { $boxes }
share-group = Kropki i kwadraty ({ $size }), nasze wyniki: { $scores }. Spróbuj i ty: { $link }
copy-game = Kopiuj link do tej gry
names-explained = Kolumny oznaczamy literami, a rzędy liczbami: A1 to kropka w lewym górnym rogu. Kreskę nazywamy od kropek, które łączy, a pole od jego lewej górnej kropki.
game-link-setup = Nie można otworzyć gry z tego linku, bo nie da się odczytać tej części: { $parts }
game-link-damaged = Ten link jest uszkodzony, więc nie można otworzyć gry. Poproś o niego jeszcze raz.
game-link-damaged-at = Ten link jest uszkodzony: nie da się zagrać ruchu nr { $number }. Poproś o link jeszcze raz.
game-link-cut = Ten link urywa się { $after ->
    [0] przed pierwszym ruchem
    [one] po ruchu nr { $after }
    [few] po ruchu nr { $after }
   *[many] po ruchu nr { $after }
}. Poproś o cały link.
game-link-dice = Lista kresek nie wystarczy do gry z kostkami, bo brakuje w niej liczb i rzutów.
next-opponent = Następny przeciwnik
ending-won = Brawo! { $score }
ending-score = Koniec gry: { $score }
ending-places = Kto na podium?
third-side-tip = Uważaj na trzeci bok: pole zamknie następna osoba!
