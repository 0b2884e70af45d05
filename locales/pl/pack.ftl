## The pupils' sheet of lesson 1

pack-lines-title = Tropiciele kresek
pack-close-example = Jedno pole ma już trzy boki. Przerywana kreska to czwarty bok: zamyka pole.
pack-close-task = Na każdej planszy narysuj kreskę, która zamyka pole.
pack-safe-example = Trzeci bok oddaje pole przeciwnikowi. Obie przerywane kreski są bezpieczne: po żadnej z nich pole nie ma trzech boków.
pack-safe-task = Na każdej planszy narysuj jedną bezpieczną kreskę.
pack-lines-example = Kreska biegnie od kropki do następnej kropki. Tu jest 6 poziomych i 6 pionowych: 6 + 6 = 12 kresek.
pack-lines-task = Ile kresek ma każda plansza?
pack-lines-blank = Kreski:
pack-lines-question = Plansza ma { $side ->
    [one] jedno pole
    [few] { $side } rzędy po { $side } pola
   *[many] { $side } rzędów po { $side } pól
}. Ile zmieści się na niej kresek?
pack-lines-answer = { $all }. Poziomych jest { $rows } × { $side } = { $half }, a pionowych drugie tyle.

## The pupils' sheet of lesson 3

pack-chains-title = Tajemnica łańcuchów
pack-chain-example = Zamykasz pole 1, a wtedy możesz zamknąć 2, potem 3 i 4. To łańcuch z 4 pól.
pack-chain-task = Zacznij od pola 1. Ile pól ma ten łańcuch?
pack-chain-blank = Pola:
pack-gift-example = Tu każda kreska coś oddaje: 1 pole albo łańcuch z 3 pól. Oddaj jak najmniej! To pole ma krzyżyk.
pack-gift-task = Musisz oddać jeden łańcuch. Wstaw krzyżyki w najkrótszy.
pack-leave-first = Bierz łańcuch, ale stań, gdy zostaną dwa pola.
pack-leave-then = Narysuj kreskę na samym końcu. Te dwa oddajesz!
pack-leave-last = Przeciwnik je bierze i musi otworzyć ci drugi łańcuch. Wygrywasz { $you }:{ $other }!
pack-leave-task = Znajdź pole z trzema bokami. Potem narysuj swoje kreski jak na rysunkach 1 i 2.
pack-leave-key = Wynik { $you }:{ $other }
pack-play-task = Zagrajcie i wypróbujcie sztuczkę. Kto zamyka pole, wstawia swój znak.
pack-why-leave = Dlaczego opłaca się oddać dwa pola?
pack-why-leave-answer = Kto je weźmie, musi rysować dalej, więc otwiera następny łańcuch. A on jest wart więcej niż dwa pola.
pack-when-take = Kiedy lepiej wziąć także dwa ostatnie pola?
pack-when-take-answer = Gdy potem zostaje za mało do zdobycia, a przede wszystkim w ostatnim łańcuchu.
pack-empty-side = Ta strona zostaje pusta, żeby można było wyciąć tarcze.

## The teacher's sheet

plan-title = Dla nauczyciela – { $lesson }
plan-aim = Cel
plan-prepare = Zanim zaczniesz
plan-print = Wydrukuj dwustronnie, a tę kartkę zostaw sobie. Dla { $pupils } dzieci jest po jednej karcie na parę, razem { $sheets }.
plan-print-large = Wydrukuj dwustronnie, a tę kartkę zostaw sobie. Dla { $pupils } dzieci są po dwie karty dużym drukiem na parę, razem { $sheets }.
plan-odd-pupil = Dziecko bez pary też ma swoją kartę: gra z tobą albo przeciwko którejś parze.
plan-versions = Spójrz na dół karty: jedna kropka to zadania łatwiejsze, a dwie trudniejsze.
plan-pencils = Każde dziecko potrzebuje ołówka.
plan-dice = Każda para potrzebuje ołówków i dwóch zwykłych kostek.
plan-spinners = Wytnij tarcze z ostatnich kartek. Każda para potrzebuje swoich tarcz, spinacza i ołówków.
plan-spinners-and-dice = Wytnij tarcze z ostatnich kartek. Każda para potrzebuje swoich tarcz, spinacza, ołówków, a do drugiej strony karty dwóch zwykłych kostek.
plan-other-dice = Każda para potrzebuje ołówków, kostek opisanych na karcie, a do drugiej strony dwóch zwykłych kostek.
plan-whiteboard = Otwórz rysunki na tablicy: zeskanuj kod albo wpisz adres poniżej. Strzałka w prawo pokazuje odpowiedź, a potem następny rysunek. „Gramy” otwiera grę, a „Rysunki” to powrót.
plan-code = Na tablicę
plan-steps = 45 minut krok po kroku
plan-minutes = { $count } min
plan-span = od { $from } do { $to }
plan-slide = Rysunek { $number }. { $question }
plan-mistakes = Częste pomyłki
plan-answers = Karta dzieci
plan-dashes = Kreski do narysowania są przerywane. Gdy szukamy bezpiecznej kreski, wystarczy jedna z nich.
plan-crosses = Kreski do narysowania są przerywane, a oddane pola mają krzyżyk. Wynik to koniec gry, jeśli nikt się nie pomyli.
plan-easier = Łatwiejsza (jedna kropka)
plan-harder = Trudniejsza (dwie kropki)

## Lesson 1's plan

plan-game-aim = Dzieci poznają zasady, nazywają kreskę za pomocą dwóch kropek, odkrywają, że trzeci bok oddaje pole, i liczą kreski planszy rzędami.
plan-game-rules = Opowiedz zasady: na zmianę łączymy dwie sąsiednie kropki. Kto narysuje czwarty bok, zdobywa pole i musi rysować dalej. Wygrywa ten, kto ma więcej pól. Potem zapytaj:
plan-game-together = Naciśnij „Gramy”: pół klasy gra przeciwko drugiej połowie. Za każdym razem inne dziecko mówi, którą kreskę narysować, a ty jej dotykasz.
plan-game-pairs = Rozdaj karty. Każde dziecko wpisuje imię przy kółku albo trójkącie. Pary grają na planszach i zaczynają na zmianę.
plan-game-talk = Odkładamy ołówki. Zapytaj, którego boku lepiej nie rysować (trzeciego). A potem:
plan-game-tasks = Pary robią zadania od 1 do 4 ze strony „Tropiciele kresek”, zaczynając od przykładów. Kto skończy wcześniej, gra jeszcze raz.
plan-game-end = Niech dwie lub trzy pary opowiedzą, jak liczyły. Sprawdźcie razem:
plan-game-owner = „Trzy boki są moje, więc pole też!” Nie, liczy się tylko czwarty.
plan-game-again = Zapominanie o kolejnej kresce po zamknięciu pola. Trzeba ją narysować, nawet gdy się nie opłaca.
plan-game-twice = Liczenie po 4 kreski na pole, co na planszy 3×3 daje 36. Sąsiednie pola mają wspólny bok: niech dziecko odhacza policzone kreski.

## Lesson 2's plan

plan-dice-aim = Dzieci ćwiczą rachunki w grze i odkrywają, dlaczego na dwóch kostkach jedne wyniki wypadają częściej niż inne.
plan-dice-rules = Przypomnij, że czwarty bok zdobywa pole. Dziś najpierw rzucamy i liczymy, a rysować wolno tylko bok pola z tym wynikiem.
plan-dice-together = Naciśnij „Gramy” i niech dwie połowy klasy zrobią kilka ruchów. Rzuć, daj czas na liczenie i dopiero wtedy naciśnij „Pokaż wynik”. Jedno z dzieci podaje kreskę.
plan-dice-pairs = Rozdaj karty i kostki. Pary grają na planszach z liczbami. Kto rzuca, mówi na głos całe działanie, a druga osoba sprawdza.
plan-dice-talk = Zapytaj, na które liczby trzeba było długo czekać, i zbierz pomysły, dlaczego. Potem pokaż, jak działa tabela dla dwóch zwykłych kostek:
plan-dice-tasks = Pary odwracają kartę. Uzupełniają tabelę, potem jedna osoba rzuca, a druga zaznacza. Na koniec odpowiadają na pytania od 3 do 5.
plan-dice-end = Zapytaj każdą parę, który wynik wypadał najczęściej, i zapisz je na tablicy. A potem:
plan-dice-whole = Zabieranie pola, gdy tylko wypadnie jego liczba. Jeden rzut to tylko jeden bok.
plan-dice-order = Liczenie 5 i 3 oraz 3 i 5 jako jednego sposobu. Na kostkach w dwóch kolorach widać, że to dwa.
plan-dice-luck = Wiara, że liczba, której dawno nie było, „musi” teraz wypaść. Kostki niczego nie pamiętają.

## Lesson 3's plan

plan-chains-aim = Dzieci planują z wyprzedzeniem: liczą pola w łańcuchu, wybierają, co oddać, i odkrywają, że oddając dwa pola, można wygrać. Powinny już znać grę z lekcji 1.
plan-chains-count = Przypomnij, że kto zamyka pole, musi rysować dalej. Zadaj pytanie poniżej. Potem rozdaj karty: pary robią zadanie 1.
plan-chains-gift = Zróbcie głosowanie nad pytaniem poniżej. Potem pary robią zadanie 2.
plan-chains-leave = Zadaj oba pytania i daj czas na szukanie sztuczki. Potem pary odwracają kartę i robią zadanie 3.
plan-chains-together = Naciśnij „Gramy”: klasa gra z komputerem, który zawsze bierze wszystko. Łańcuchy widać na planszy. Zanim któryś weźmiecie, zapytaj: cały czy zostawiamy dwa pola?
plan-chains-pairs = Pary grają na planszach z zadania 4.
plan-chains-end = Pary zapisują odpowiedź na pytanie 5. Posłuchaj kilku i zapytaj na koniec:
plan-chains-bend = Przerywanie liczenia na zakręcie łańcucha. Niech dziecko przejdzie go palcem jak korytarz.
plan-chains-middle = Rysowanie kreski między dwoma ostatnimi polami. Ona zamyka jedno z nich, a chodzi o tę na samym końcu.
plan-chains-last = Zostawianie dwóch pól także w ostatnim łańcuchu. Po nim nic już nie ma, więc bierzemy wszystko.
