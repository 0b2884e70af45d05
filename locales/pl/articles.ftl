## The articles, whose texts are in articles/

articles = Artykuły
articles-more = Czytaj dalej
article-failed = Nie udało się wczytać artykułu. Sprawdź połączenie.
article-retry = Spróbuj ponownie
article-rules-label = Jak grać
article-rules-title = Jak grać w kropki i kwadraty
article-rules-description = Zasady w minutę, a potem dwunastu przeciwników, gra ze znajomymi i na odległość, opcje oraz wariant z kostkami.
article-strategy-label = Strategia
article-strategy-title = Jak wygrywać w kropki i kwadraty
article-strategy-description = Łańcuchy, pętle, zostawianie dwóch pól i reguła długich łańcuchów, a do tego trzy końcówki do rozegrania.
article-history-label = Historia i nazwy
article-history-title = Historia i nazwy gry
article-history-description = Kropki i kwadraty, szewc czy gra w kreski? Dzisiejsze nazwy i historia: od studentów École Polytechnique po Pipopipette Édouarda Lucasa.
article-solved-label = Rozwiązane plansze
article-solved-title = Kto wygrywa, gdy nikt się nie myli?
article-solved-description = Plansze, których wynik jest znany, od 2×2 do 4×5, oraz to, co wiadomo o planszy 5×5.
article-paper-label = Na kartce
article-paper-title = Gra na kartce
article-paper-description = Kartka w kratkę i dwa długopisy: jaką planszę narysować, co ustalić przed grą, pomysły i karty na lekcję.
article-teachers-title = Dla nauczycieli: trzy lekcje
article-teachers-label = Dla nauczycieli
article-teachers-description = Trzy lekcje po 45 minut dla dzieci w wieku około ośmiu lat, każda z kartami, odpowiedziami i grą na tablicę interaktywną.
article-method-label = Metoda i prywatność
article-method-title = Metoda i prywatność
article-method-description = Co obliczyliśmy, co tylko przytaczamy i co zostaje w twojej przeglądarce.

## Their tables

table-results = Wyniki
table-ways = Ile razy na 36
table-chance = Szansa każdego
table-board = Plansza
table-usual-rules = Zwykłe zasady
table-border = Narysowany brzeg
table-first-wins = wygrywa pierwszy (+{ $margin })
table-second-wins = wygrywa drugi (+{ $margin })
table-draw = remis
