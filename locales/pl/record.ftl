## The record

record-title = Bilans
record-empty = Skończ grę z komputerem, a znajdziesz ją tutaj.
record-table = Według przeciwnika i planszy
record-game = Gra
record-wins = Wygrane
record-draws = Remisy
record-losses = Porażki
record-total = Razem
record-biggest = Najwyższa wygrana
record-recent = Ostatnie gry
record-review = Analiza
record-won = Wygrana { $yours }:{ $computers }
record-drawn = Remis { $yours }:{ $computers }
record-lost = Porażka { $yours }:{ $computers }
record-no-extra = bez dodatkowego ruchu
record-border = z brzegiem
record-unkept = Nie można zapisać bilansu: pamięć przeglądarki jest zablokowana lub pełna. Nowe wyniki zostaną do zamknięcia strony.
record-damaged = { $count ->
    [one] { $count } zapisany wynik jest uszkodzony i nie widać go w bilansie. Pozostaje nietknięty
    [few] { $count } zapisane wyniki są uszkodzone i nie widać ich w bilansie. Pozostają nietknięte
   *[many] { $count } zapisanych wyników jest uszkodzonych i nie widać ich w bilansie. Pozostają nietknięte
}.
record-newer = { $count ->
    [one] { $count } wynik pochodzi z nowszej wersji gry i nie widać go w bilansie. Pozostaje nietknięty
    [few] { $count } wyniki pochodzą z nowszej wersji gry i nie widać ich w bilansie. Pozostają nietknięte
   *[many] { $count } wyników pochodzi z nowszej wersji gry i nie widać ich w bilansie. Pozostają nietknięte
}.
record-clear = Wyczyść mój bilans
record-clear-question = Wyczyścić cały bilans? Znikną też znaczki przy pokonanych przeciwnikach. Tego nie da się cofnąć.
record-clear-agree = Tak, wyczyść
record-cleared = Bilans wyczyszczony.
backup-about = W pliku zabierzesz do innej przeglądarki bilans, pokonanych przeciwników, lekcje i niedokończone gry.
backup-at-risk = Ta przeglądarka może usunąć twój bilans i twoje gry. Safari robi to po tygodniu bez wizyty. Aplikacja na ekranie głównym zaczyna od zera: przenieś je tam w pliku.
backup-save = Zapisz do pliku
backup-load = Wczytaj z pliku
backup-file = pipopipette-bilans.txt
backup-loaded = { $count ->
    [0] Wszystko z tego pliku już tu było
    [one] Dodano { $count } wynik
    [few] Dodano { $count } wyniki
   *[many] Dodano { $count } wyników
}.
backup-no-room = Plik nie zmieścił się w całości, bo pamięć przeglądarki jest pełna lub zablokowana. Dodane gry, lekcje i łamigłówki: { $added } z { $count }.
backup-too-large = Ten plik jest za duży, żeby pochodził z tej gry. Nic nie zmieniono.
backup-not-ours = Ten plik nie pochodzi z tej gry. Nic nie zmieniono.
backup-newer = Ten plik pochodzi z nowszej wersji gry. Odśwież stronę i spróbuj jeszcze raz.
backup-damaged = Wiersz { $row } tego pliku jest uszkodzony. Nic nie zmieniono.
