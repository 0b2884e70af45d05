## The page

whiteboard-title = Na tablicy
whiteboard-description = Duże rysunki, pytania i gra w kropki i kwadraty dla całej klasy.
whiteboard-lessons = Rysunki i pytania do lekcji
whiteboard-games = Sama gra
whiteboard-halves = Pół klasy na pół klasy
whiteboard-computer = Klasa kontra komputer
whiteboard-option = Duży widok na tablicę

## The controls. The teacher's sheet quotes “Play”, “Pictures” and “Show the result”

whiteboard-place = Rysunek { $number } z { $total }
whiteboard-answer = Pokaż odpowiedź
whiteboard-next = Dalej
whiteboard-back = Wstecz
whiteboard-play = Gramy
whiteboard-pictures = Rysunki
whiteboard-result = Pokaż wynik
whiteboard-full-screen = Pełny ekran
whiteboard-leave = Wyjdź
whiteboard-last = To był ostatni rysunek.

## What a screen reader is told of a picture

slide-drawn = Narysowane kreski: { $lines }.
slide-free = Brakuje tylko tych kresek: { $lines }.
slide-numbers = Pola, rząd po rzędzie: { $numbers }.
slide-table = Tabela wyników: wiersze to oczka na jednej kostce, a kolumny na drugiej

## Lesson 1

slide-name = Jak nazywa się ta kreska?
slide-name-answer = B2–C2, bo biegnie od kropki B2 do kropki C2.
slide-owner = Trzy boki są twoje. Przeciwnik rysuje czwarty. Czyje jest pole?
slide-owner-answer = Przeciwnika! Liczy się tylko czwarty bok.
slide-safe = Które kreski niczego nie oddają?
slide-safe-answer = { $lines }. Są bezpieczne: żadna nie jest trzecim bokiem.
slide-tie = Czy na tej planszy może być remis?
slide-tie-answer = Nie, bo 9 pól nie da się podzielić po równo. Kto ma 5, wygrywa.

## Lesson 2

slide-roll = Na kostkach jest { $sum }. Gdzie możesz rysować?
slide-roll-answer = { $equation }. Narysuj jeden bok pola z liczbą { $result }.
slide-square = Na jednej kostce jest 5, na drugiej 3. Co wpiszemy w ich kratkę?
slide-square-answer = { $equation }. Każda kratka to jeden sposób, w jaki mogą upaść dwie kostki.
slide-commonest = Która liczba ma największą szansę?
slide-rarest = A która najmniejszą?
slide-ways = { $results }! { $count ->
    [one] Zajmuje
    [few] Każda zajmuje
   *[many] Każda zajmuje
} { $ways } z 36 kratek.
slide-luck = U nas częściej wypadała inna liczba. Czy to błąd?
slide-luck-answer = Nie, przy niewielu rzutach często tak bywa. Im więcej rzutów, tym bliżej tabeli.

## Lesson 3

slide-run = Twój ruch. Ile pól możesz wziąć jedno po drugim?
slide-run-answer = { $boxes }. Każde otwiera następne: to właśnie łańcuch.
slide-gift = Każda kreska oddaje jakiś łańcuch. Który oddasz?
slide-gift-answer = Krótki, kreską między jego polami. Przeciwnik bierze 2 pola i musi otworzyć ci pozostałe 7.
slide-greedy = Bierzesz wszystkie trzy pola na górze. Jak skończy się gra?
slide-greedy-answer = { $you }:{ $other }. Musisz rysować dalej, więc otwierasz drugi łańcuch.
slide-better = Czy da się lepiej?
slide-better-answer = Tak! Weź jedno pole, potem narysuj D1–D2 i zostaw dwa. Wygrasz { $you }:{ $other }.
