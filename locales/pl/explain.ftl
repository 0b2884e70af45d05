## Why a line is good

why-takes = Zdobywa { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
why-safe = Jest bezpieczna: nie jest trzecim bokiem żadnego pola.
why-right-safe-line = Jest bezpieczna, a każda inna bezpieczna kreska daje gorszy wynik.
why-declines = Zostawia { $count ->
    [one] ostatnie pole
    [few] ostatnie { $count } pola
   *[many] ostatnich { $count } pól
}, żeby zachować kontrolę: kto je weźmie, musi rysować dalej.
why-sacrifices = Ta kreska celowo oddaje { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}: każda bezpieczna kreska daje gorszy wynik.
why-pair = Ta kreska oddaje parę i dzieli ją na pół, więc przeciwnik nie może zostawić jej tobie.
why-loop = Otwiera pętlę. Żeby zachować kontrolę, przeciwnik musi ci w niej zostawić cztery pola, a w łańcuchu tylko dwa.
why-fewest = Nie ma bezpiecznej kreski, a ta oddaje najmniej: { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}.
why-forced = Każda kreska, którą można narysować, jest trzecim bokiem jakiegoś pola.
why-ends-won = Jeśli nikt się nie pomyli, wygrasz { $score }.
why-ends-drawn = Jeśli nikt się nie pomyli, będzie remis { $score }.
why-ends-lost = Jeśli nikt się nie pomyli, przegrasz { $score }.
score-pair = { $first }:{ $second }

## What is wrong with a line

fault-greedy = Chwileczkę! Kto bierze ostatnie pola, musi rysować dalej. Gdy je zostawisz, rysować będzie przeciwnik.
fault-greedy-all = Chwileczkę! Trzeba było zostawić { $count ->
    [one] to pole
    [few] wszystkie { $count } pola
   *[many] wszystkie { $count } pól
}: nie da się wziąć jednego i zostawić reszty. Gdy zostawisz wszystkie, przeciwnik je weźmie i będzie musiał rysować dalej.
fault-too-generous = Zbyt hojnie! Tutaj lepiej było wziąć pola, niż zachować kontrolę.
fault-missed-box = Było pole do wzięcia, a ta kreska zostawia je przeciwnikowi.
fault-third-side = To trzeci bok pola, a można było narysować bezpieczną kreskę.
fault-no-sacrifice = Tutaj lepiej było coś oddać, niż rysować jakąkolwiek bezpieczną kreskę.
fault-wrong-safe-line = Jest bezpieczna, ale inna bezpieczna kreska dawała lepszy wynik.
fault-pair-by-its-end = Otwiera parę z brzegu, więc przeciwnik może zostawić ją tobie i zachować kontrolę.
fault-chain-before-loop = Otwiera łańcuch, a lepiej było otworzyć pętlę. W łańcuchu przeciwnik zachowa kontrolę, zostawiając ci tylko dwa pola.
fault-too-many = Ta kreska oddaje { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}, a można było oddać mniej.
fault-wrong-gift = Ta kreska oddaje niewłaściwe pola. Zobacz, co zostanie potem.
fault-wrong-order = Bierze pola w złej kolejności i ostatnich nie da się już zostawić.
fault-other = Po tej kresce przeciwnik może zdobyć więcej pól.

## Show the chains

chains-show = Pokazuj łańcuchy
chains-tally = Długie łańcuchy: { $long }. Pętle: { $loops }.
chains-want-odd = Opłaca ci się nieparzysta liczba długich łańcuchów.
chains-want-even = Opłaca ci się parzysta liczba długich łańcuchów.
chains-choice = Ostatnie pola możesz wziąć albo zostawić.
chains-no-theory = Łańcuchy liczą się tylko w grze dwóch osób lub drużyn, z dodatkowym ruchem i bez kostek.

## Goals and puzzles

goal-win = Wygraj tę grę!
goal-draw = Zremisuj!
goal-boxes = Skończ grę z { $count ->
    [one] { $count } polem
    [few] { $count } polami
   *[many] { $count } polami
}.
practice-score = Ty { $you }, komputer { $computer }.
grade-beginner = Pierwsze kroki
grade-apprentice = Pułapki
grade-expert = Twarde orzechy
grade-champion = Diabelskie sztuczki
grade-warm-up = Rozgrzewka
puzzle-either = { $most } lub { $last }
puzzle-answer = Narysuj { $lines }.
puzzle-answer-after = Weź { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
}, potem narysuj { $lines }.
puzzle-also = Można też: { $ways }.
puzzle-way-at-once = od razu { $lines }
puzzle-way-after = { $takes }, potem { $lines }

## What was stored or linked

progress-not-kept = Ta przeglądarka nie może zapisać twoich postępów. Znikną po zamknięciu lub odświeżeniu strony.
progress-unreadable = Część zapisanych postępów jest uszkodzona albo pochodzi z nowszej wersji. Zostaje nietknięta, a tu widać resztę.
position-link-damaged = Ten link jest uszkodzony albo ucięty, więc nie da się pokazać pozycji. Poproś o cały link albo narysuj ją tutaj.
position-link-score = Ten link jest uszkodzony: wynik nie zgadza się z liczbą zamkniętych pól. Poproś o niego ponownie albo narysuj pozycję tutaj.
position-link-newer = Ten link pochodzi z nowszej wersji strony. Odśwież stronę, żeby pobrać tę wersję.
