## Words that every page shares

game-name = Punti e linee
language-name = Italiano
language-tag = it-IT
list-end = { $most } e { $last }
decimal = { $whole },{ $tenths }
boxes = { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}
lines = { $count ->
    [one] { $count } linea
   *[other] { $count } linee
}
cancel = No, grazie
close = Chiudi
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-master = Maestro
level-step = Gradino { $number }
you = Tu
computer = Computer
you-initial = T
computer-initial = C
player-numbered = Persona { $number }
new-game = Nuova partita
undo = Annulla
hint = Suggerimento
print-blank = Stampa una griglia vuota
# Outside checks find this control by its released name, which has a straight apostrophe.
option-extra-turn = Chi chiude una casella traccia un'altra linea
option-border = Bordo esterno già tracciato
option-marks = Segna le linee che regalano una casella
option-dice = Numeri nelle caselle
dice-off = No
dice-sum = Addizioni entro il { $most }
dice-difference = Sottrazioni entro il { $most }
dice-product = Moltiplicazioni fino a { $most } × { $most }
dice-table = Tabellina: { $table }
dice-tables = Tabelline: { $tables }
dice-chosen-tables = Tabelline a scelta
dice-which-tables = Quali tabelline?
size-legend = Griglia, in caselle
size-width = Larghezza
size-height = Altezza
size-facts = { $size } caselle: { $dots } puntini, { $lines }.
draw-possible = Può finire pari.
draw-impossible = Non può finire pari.
link-ignored = { $count ->
    [one] Non ho capito questa parte del link, e l’ho saltata
   *[other] Non ho capito queste parti del link, e le ho saltate
}: { $parts }
