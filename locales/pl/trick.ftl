## In a game. The count is at least 2, and “what” is one of the three “opened” messages.

trick-i-leave = Zostawiam ci { $count ->
    [one] { $count } pole
    [few] te { $count } pola
   *[many] te { $count } pól
}.
trick-you-leave = To jest ta sztuczka! Zostawiasz { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
trick-they-leave = { $who } zostawia { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}. To jest ta sztuczka!
trick-then-you-open = Ale potem to ty musisz otworzyć { $what }…
trick-taker-opens = Kto je weźmie, musi otworzyć { $what }.
trick-taker-moves = Kto je weźmie, musi rysować dalej.
opened-chain = długi łańcuch
opened-loop = pętlę
opened-either = długi łańcuch albo pętlę
trick-option = Pokazuj sztuczkę w trakcie gry
trick-show = Zobacz sztuczkę
trick-teaser = Oddaję ci pola, a i tak wygrywam. Wiesz, jak to robię?
trick-exists = Ta gra ma swój sekret.
trick-challenge = Podejmij wyzwanie

## Strings and coins

coins-option = Sznurki i monety
coins-about = Każde pole staje się monetą, a każda wolna kreska sznurkiem. Przetnij ostatni sznurek monety, a będzie twoja.
coins-on = Zamień na monety
coins-off = Zamień na pola
coins-string-between = sznurek od monety { $first } do { $second }
coins-string-to-edge = sznurek od monety { $coin } do brzegu

## The challenge

challenge-title = Szybkie wyzwanie
challenge-button = Wyzwanie
challenge-description = Trzy końcówki gry w kropki i kwadraty, każda na pół minuty. Pokonasz komputer?
challenge-round = Wyzwanie { $number } z { $total }
challenge-chain-task = Dokończ grę i wygraj! Dotknij czwartego boku pola, żeby je zdobyć. Po każdym polu rysujesz dalej.
challenge-loop-task = Tym razem komputer otworzył pętlę: cztery pola w kółko. Dasz radę wygrać?
challenge-sacrifice-task = Nie ma jeszcze czego brać, a twoja pierwsza kreska zdecyduje o wszystkim. Dasz radę wygrać?
challenge-play-on = Graj dalej, aż do ostatniego pola.
challenge-took-all = Kto bierze wszystkie pola, musi rysować dalej. I ta kreska oddała komputerowi cały długi łańcuch!
challenge-lost = A jednak da się tu wygrać.
challenge-see-why = Zobacz dlaczego
challenge-next = Następne wyzwanie
challenge-chain-answer = Bierz pola do wzięcia, oprócz dwóch ostatnich. Pomiń kreskę między nimi i narysuj następną.
challenge-loop-answer = Nic nie bierz! Narysuj kreskę, która dzieli pętlę na dwie pary.
challenge-sacrifice-answer = Nie rysuj bezpiecznej kreski. Najpierw oddaj pojedyncze pole, a później zostaw dwa ostatnie pola łańcucha.
challenge-chain-moral = Oddajesz dwa pola, a przeciwnik musi ci otworzyć długi łańcuch. Teraz pokaż to komuś!
challenge-loop-moral = W pętli sztuczka kosztuje cztery pola, ale tutaj było warto.
challenge-sacrifice-moral = Jedno oddane pole zmieniło to, kto otwiera pierwszy długi łańcuch.

## The same moment, both ways

trick-title = Sztuczka
trick-not-in-link = Ten link nie prowadzi do sztuczki z zakończonej gry. Może jest uszkodzony.
trick-your-turn = Teraz ty zrób to komputerowi! Bierz pola, aż zostanie ich do wzięcia tyle co wtedy ({ $count }), a potem narysuj kreskę, która żadnego nie zamyka.
trick-not-yet = To nie była ta sama sztuczka. Spróbuj jeszcze raz!
way-thinking = Rozgrywam obie końcówki…
way-take-title = Wziąć wszystko
way-take = Wszystko wzięte! Ale kto zamyka pole, musi rysować dalej…
way-leave-title = Zostawić { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}
way-leave = Ostatnie pola zostają. Kto je weźmie, musi rysować dalej…
way-safe-title = Zagrać bezpiecznie
way-safe = Bezpieczna kreska niczego nie oddaje…
way-give-title = Oddać { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}
way-give = Mała przynęta. Kto ją weźmie, musi rysować dalej…
way-you-gain = Oddajesz trochę, a na koniec masz o { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} więcej!
way-they-gain = { $who } oddaje trochę, a na koniec ma o { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} więcej!
way-opened = A otworzyć znaczy oddać!
way-no-gain = Tutaj oddawanie pól nic nie daje.
way-try = Teraz ty!
opening-you-must = To ty musisz otworzyć { $what }.
opening-you = Otwierasz { $what }.
opening-they-must = { $who } musi otworzyć { $what }.
opening-they = { $who } otwiera { $what }.

## The review’s two endings

ending-after = Po kresce { $line }
ending-long-chains = Długie łańcuchy: { $count }.
ending-no-opening = Nikt nie musi otwierać długiego łańcucha.
endings-about = Zobacz, dokąd prowadzi każda z kresek, jeśli potem nikt się nie pomyli.

## The show of an idle stand

show-take = Twój ruch. Są pola do wzięcia!
show-again = Teraz musisz rysować dalej…
show-oops = O nie! Resztę bierze komputer.
show-question = A ty? Dasz radę tu wygrać?

## Why it works

maths-title = Dlaczego to działa?
maths-description = Policz ruchy, kropki i double-crossy w grze w kropki i kwadraty i odkryj równość, z której wynika reguła długich łańcuchów.
maths-part = Krok { $number } z { $total }
maths-turns-name = ruchy
maths-dots-name = kropki
maths-crosses-name = double-crossy
maths-played = To właśnie ta rozegrana partia.
maths-example = Oto cała partia między A i B.
maths-other-rules = Ta równość wymaga dwóch osób, pustej planszy i zwykłych zasad. Zamiast twojej gry pokazujemy więc przykład.
maths-another = Sprawdź na innej grze
maths-turns-title = Policz ruchy
maths-turns = Ruch to wszystko, co robisz, zanim zagra przeciwnik. Każdy ruch ma numer na swojej ostatniej kresce. Razem ruchów: { $count }.
maths-slider = Obejrzyj grę ruch po ruchu
maths-dots-title = Policz kropki
maths-dots = To proste: { $across } × { $down } = { $dots }.
maths-dots-equal = Dokładnie tyle, ile ruchów! Przypadek?
maths-dots-missing = Porównaj to z liczbą ruchów. Różnica to { $count }. Skąd się bierze?
maths-crosses-title = Policz double-crossy
maths-crosses = Czasem jedna kreska zamyka dwa pola naraz, tak jak po sztuczce. Taka kreska to double-cross. W tej grze: { $count }.
maths-equation = Patrz: { $turns } = { $dots } + { $crosses }. Tak wychodzi w każdej grze, dobrej czy słabej!
maths-proof-title = Dowód
maths-proof-lines = Taki grzebień łączy wszystkie kropki i ma o jedną kreskę mniej, niż jest kropek. Każda inna kreska dodaje jedno pole. Zatem kreski = kropki − 1 + pola: { $lines } = { $dots } − 1 + { $boxes }.
maths-proof-closing = Każde pole zamyka się raz, a double-cross zamyka dwa. Kreski, które coś zamykają, to więc pola − double-crossy: { $boxes } − { $crosses } = { $closing }.
maths-proof-turns = Każda inna kreska kończy ruch: { $lines } − { $closing } = { $others }. Ostatni ruch kończy się polem, więc dochodzi jeszcze jeden: { $turns }.
maths-proof-sum = Stąd ruchy = (kropki − 1 + pola) − (pola − double-crossy) + 1 = kropki + double-crossy.
maths-rule-title = Reguła długich łańcuchów
maths-rule-control = Kto wciąż powtarza sztuczkę, bierze ostatni długi łańcuch, więc ma ostatni ruch. Każdy inny długi łańcuch daje jeden double-cross, a każda pętla dwa.
maths-rule-parity = Kto zaczyna, ma ruchy 1, 3, 5… i chce, żeby ich liczba w całej grze była nieparzysta. Tak jest, gdy suma kropek i długich łańcuchów jest parzysta.
maths-rule-even = Liczba kropek jest tu parzysta: { $dots }. Jeśli zaczynasz, dąż do parzystej liczby długich łańcuchów. To wskazówka, nie gwarancja.
maths-rule-odd = Liczba kropek jest tu nieparzysta: { $dots }. Jeśli zaczynasz, dąż do nieparzystej liczby długich łańcuchów. To wskazówka, nie gwarancja.
