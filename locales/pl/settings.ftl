## Settings

settings-title = Ustawienia
mode-legend = Kto gra
mode-computer = Komputer
level-legend = Przeciwnik
first-legend = Kto zaczyna
first-alternate = Na zmianę
name-label = Imię nr { $number }
name-too-long = Najwyżej { $count } liter!

## Rules and help

rules-title = Zasady i pomoc
rule-draw = W swoim ruchu połącz dwie sąsiednie kropki. Na ukos nie wolno!
rule-box-again = Zamkniesz pole? Jest twoje, a ty rysujesz dalej.
rule-box = Zamkniesz pole? Jest twoje. Potem rysuje przeciwnik.
rule-dice = Najpierw rzuć dwiema kostkami, potem narysuj bok pola z tym wynikiem. Nie ma takiego? Oddaj ruch.
rule-dice-no-pass = Najpierw rzuć dwiema kostkami, potem narysuj bok pola z tym wynikiem. Zawsze jakieś się znajdzie.
rule-win = Na koniec wygrywa ten, kto ma najwięcej pól.
option-work-out = Policz samodzielnie

## Keys

keys-title = Klawisze do gry
keys-arrows = Strzałki
keys-ends = Home, End
keys-enter = Enter, spacja
key-move = Wybór kreski. Strzałki w górę i w dół wskazują na przemian kreski poziome i pionowe.
key-ends = Pierwsza i ostatnia kreska w rzędzie; z Ctrl – na planszy
key-draw = Rysuje kreskę
key-closing = Następna kreska, która zamyka pole
key-safe = Następna bezpieczna kreska
key-playable = Następna kreska, którą wolno narysować
key-chains = Czyta łańcuchy
key-last = Czyta ostatni ruch
key-score = Czyta wynik
mode-friends = Znajomi
mode-away = Na odległość
mode-away-about = Zrób ruch i wyślij link. Dostaniesz link z odpowiedzią.
player-count = { $count } osoby
players-legend = Ile was jest?
two-teams = Dwie drużyny
teams-about = 1 i 3 grają przeciwko 2 i 4.
with-dice = kostki
size-other = Inna
ladder-beaten = pokonany
settings-for-next = To ustawienia na następną grę.
rules-locked = Gra już trwa. Żeby zmienić zasady, najpierw naciśnij „Nowa gra”.
option-coordinates = Pokazuj litery i liczby przy kropkach
option-sound = Dźwięki
dice-about = Wtedy gramy kostkami i ćwiczymy rachunki.
dice-practise = Co ćwiczymy?
