## Why a line is good

why-takes = Zdobywa { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
why-safe = Jest bezpieczna: nie daje żadnemu polu trzeciego boku.
why-right-safe-line = Jest bezpieczna i układa łańcuchy na twoją korzyść, a inne bezpieczne kreski nie.
why-declines = Zostawia { $count ->
    [one] ostatnie pole
    [few] ostatnie { $count } pola
   *[many] ostatnich { $count } pól
}, żeby zachować kontrolę: kto je weźmie, musi rysować dalej.
why-sacrifices = Poświęca { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} w walce o kontrolę, czyli o to, kto będzie otwierać łańcuchy.
why-pair = Oddaje parę środkową kreską, więc nie da się tej pary odrzucić.
why-loop = Otwiera pętlę: tam kontrola kosztuje przeciwnika cztery pola, a w łańcuchu tylko dwa.
why-fewest = Nie ma bezpiecznej kreski, a ta oddaje najmniej: { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
why-forced = Każda możliwa kreska daje jakiemuś polu trzeci bok.
why-other = Komputer, licząc naprzód, nie znajduje nic lepszego.
why-ends-won = Przy najlepszej grze wygrywasz { $score }.
why-ends-drawn = Przy najlepszej grze jest remis { $score }.
why-ends-lost = Jeśli nikt się nie pomyli, przegrywasz { $score }.

## What is wrong with a line

fault-greedy = Zbyt łakomie! Kto bierze ostatnie pola, musi rysować dalej. Gdy je zostawisz, musi to zrobić przeciwnik.
fault-too-generous = Zbyt hojnie! Tutaj pola były warte więcej niż kontrola.
fault-missed-box = Było pole do wzięcia, a ta kreska zostawia je przeciwnikowi.
fault-third-side = Daje polu trzeci bok, choć była bezpieczna kreska.
fault-no-sacrifice = Bezpieczna gra tu nie wystarcza. Prezent w dobrej chwili zwraca się z nawiązką.
fault-wrong-safe-line = Jest bezpieczna, ale pozwala przeciwnikowi ułożyć łańcuchy po swojemu.
fault-pair-by-its-end = Otwiera parę od końca, więc przeciwnik może ją oddać z powrotem.
fault-chain-before-loop = Otwiera łańcuch, choć jest pętla. W łańcuchu kontrola kosztuje przeciwnika tylko dwa pola.
fault-too-many = Oddaje { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}, a wystarczył mniejszy prezent.
fault-wrong-gift = Oddaje nie te pola. Liczy się to, co zostaje potem.
fault-wrong-order = Bierze pola w złej kolejności i ostatnich nie da się już zostawić.
fault-other = Po niej przeciwnik może zdobyć więcej pól.

## Show the chains

chains-show = Pokazuj łańcuchy
chains-tally = Długie łańcuchy: { $long }. Pętle: { $loops }.
chains-want-odd = Dąż do nieparzystej liczby długich łańcuchów.
chains-want-even = Dąż do parzystej liczby długich łańcuchów.
chains-choice = Ostatnie oddane pola można wziąć albo zostawić.
chains-no-theory = Łańcuchy liczą się tylko z dodatkową kreską i bez kostek.

## Goals and puzzles

goal-win = Wygraj tę partię.
goal-draw = Doprowadź do remisu.
goal-boxes = Zdobądź łącznie { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
practice-score = Ty { $you }, komputer { $computer }.
grade-beginner = Pierwsze kroki
grade-apprentice = Podchwytliwe
grade-expert = Twarde orzechy
grade-champion = Diabelskie
puzzle-either = { $most } lub { $last }
puzzle-answer = Narysuj { $lines }.
puzzle-answer-after = Weź { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}, potem narysuj { $lines }.

## What was stored or linked

progress-not-kept = Ta przeglądarka nie może zapisać twoich postępów. Znikną po zamknięciu lub odświeżeniu strony.
progress-unreadable = Część zapisanych postępów jest uszkodzona albo pochodzi z nowszej wersji. Zostaje nietknięta, a tu widać resztę.
position-link-damaged = Ten link jest uszkodzony albo ucięty, więc nie da się pokazać pozycji. Poproś o cały link albo narysuj ją tutaj.
position-link-score = Ten link jest uszkodzony: wynik nie zgadza się z liczbą zamkniętych pól. Poproś o niego ponownie albo narysuj pozycję tutaj.
position-link-newer = Ten link pochodzi z nowszej wersji strony. Odśwież stronę, żeby ją pobrać.
