## Words that every page shares

game-name = Kropki i kwadraty
language-name = Polski
language-tag = pl-PL
list-end = { $most } i { $last }
decimal = { $whole },{ $tenths }
boxes = { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}
lines = { $count ->
    [one] { $count } kreska
    [few] { $count } kreski
   *[many] { $count } kresek
}
cancel = Nie, dzięki
close = Zamknij
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-master = Mistrz
level-step = Szczebel { $number }
you = Ty
computer = Komputer
you-initial = T
computer-initial = K
player-numbered = Osoba { $number }
new-game = Nowa gra
undo = Cofnij
hint = Podpowiedź
print-blank = Wydrukuj pustą planszę
option-extra-turn = Po zamknięciu pola rysuje się kolejną kreskę
option-border = Brzeg planszy narysowany od początku
option-marks = Zaznaczaj kreski, które oddają pole
option-dice = Liczby w polach
dice-off = Bez liczb
dice-sum = Dodawanie do { $most }
dice-difference = Odejmowanie w zakresie { $most }
dice-product = Mnożenie do { $most } × { $most }
dice-table = Mnożenie przez { $table }
dice-tables = Mnożenie przez { $tables }
dice-chosen-tables = Mnożenie przez wybrane liczby
dice-which-tables = Przez które liczby mnożymy?
size-legend = Plansza, w polach
size-width = Szerokość
size-height = Wysokość
size-facts = Pola: { $size }. Kropki: { $dots }. Razem { $lines }.
draw-possible = Może być remis.
draw-impossible = Remisu nie będzie.
link-ignored = { $count ->
    [one] Nie rozumiem tej części linku, więc ją pomijam
    [few] Nie rozumiem tych części linku, więc je pomijam
   *[many] Nie rozumiem tych części linku, więc je pomijam
}: { $parts }
