## Open-day mode

stand-switch = Tryb dnia otwartego
stand-organiser = Dla organizatora
stand-idle-legend = Gdy nikt nie gra, zacznij od nowa po
stand-seconds = { $count } s
stand-never = Nigdy
stand-full-screen = Pełny ekran
stand-how = Jak grać
stand-step-draw = Połącz dwie kropki
stand-step-box-again = Zamknij pole i rysuj dalej
stand-step-box = Zamknij pole, a będzie twoje
stand-step-win = Zdobądź najwięcej pól
stand-today = Dziś: wy kontra komputer
stand-visitors = Wy
stand-draws = Remisy
stand-take-home = Zabierz grę do domu
stand-qr = Kod QR z adresem { $link }
stand-still-there = Halo, grasz jeszcze?
stand-countdown = Dotknij ekranu albo klawisza, bo zaczynamy od nowa za { $count ->
    [one] { $count } sekundę
    [few] { $count } sekundy
   *[many] { $count } sekund
}.
stand-next-visitor = Od początku
stand-invitation = Dotknij ekranu i zagraj!
stand-against-computer = Z komputerem
stand-starts-lost = Uwaga: na planszy 3×3 kto zaczyna, ten przegrywa, chyba że przeciwnik się pomyli.
stand-let-computer-start = Niech zacznie komputer
stand-unlock = Żeby zmienić stoisko, wpisz { $code }
stand-keep = Niech tak zostanie
stand-keep-about = To, co wybierze gość, obowiązuje tylko do końca jego wizyty. Żeby każdy zaczynał z obecnymi ustawieniami i językiem, naciśnij przycisk poniżej.
organiser-title = Stoisko na dzień otwarty
organiser-label = Dzień otwarty
organiser-description = Przygotuj tablet lub projektor: gra działa bez obsługi cały dzień i dla każdego gościa zaczyna się od nowa.
organiser-choose = Wybierz grę
organiser-two-minutes = Gra na planszy 4×4 trwa około dwóch minut. Stoisko będzie w języku tej strony.
organiser-opening = Otwórz stoisko
organiser-open = Otwórz stoisko na tym urządzeniu
organiser-other-tablets = Na pozostałych tabletach zeskanuj ten kod albo otwórz link.
organiser-leaving = Aby później zmienić ustawienia stoiska lub je wyłączyć, naciśnij na nim „Dla organizatora”.
organiser-offline = Sprawdź, czy działa bez internetu
organiser-offline-waiting = Ta przeglądarka nie jest jeszcze gotowa. Nie zamykaj strony i nie wyłączaj internetu.
organiser-offline-count = Zapisane pliki: { $kept } z { $total }
organiser-offline-ready = Ta przeglądarka jest gotowa: gra działa tu bez połączenia. Safari usuwa ją po tygodniu bez wizyty, więc otwórz ją jeszcze raz dzień wcześniej.
organiser-offline-never = W tej przeglądarce gra nie będzie działać bez internetu. Potrzebny jest adres zaczynający się od https i okno, które nie jest prywatne.
organiser-pinning = Przypnij ekran
organiser-ipad = W Ustawieniach, w części Dostępność, włącz Dostęp nadzorowany i wybierz kod. Otwórz stoisko, naciśnij trzy razy przycisk górny lub przycisk Początek i stuknij Rozpocznij.
organiser-ipad-limits = W części Ekran i jasność wyłącz Autoblokadę. Na iPadzie przesunięcie palcem zamyka pełny ekran, a powiększenie zostaje także dla następnej osoby, więc co jakiś czas rzuć okiem na ekran.
organiser-android = W Ustawieniach wyszukaj przypinanie aplikacji i włącz je. Otwórz stoisko, pokaż ostatnie aplikacje, dotknij ikony przeglądarki i wybierz Przypnij. Nazwy różnią się trochę u różnych producentów.
organiser-installing = Aby ukryć paski przeglądarki, najpierw otwórz stoisko, a potem dodaj je do ekranu głównego. Otworzy się jako stoisko. Na iPadzie taka aplikacja ma własne pliki, więc otwórz ją raz z internetem i zostaw na minutę.
organiser-printing = Wydrukuj plakat i karteczki
organiser-print-about = Dostaniesz trzy strony: plakat, osiem karteczek z łamigłówką do zabrania i ściągę na stoisko z tym, co mówić, i z odpowiedziami.
organiser-print = Drukuj plakat i karteczki
poster-challenge = Pokonasz komputer?
poster-challenge-friends = Kto zdobędzie najwięcej pól?
poster-scan = Zeskanuj kod i graj też w domu.

## The three doors

stand-tagline = Dwie kropki, jedna kreska i sekret, który daje wygraną. Odkryjesz go?
stand-play = Zagraj partię
stand-challenge-about = Pół minuty, ty kontra komputer
stand-play-about = Z komputerem albo w gronie do czterech osób
stand-why-about = Matematyka tej gry

## The first screen, on the organiser’s page

organiser-welcome = Powitaj gości
organiser-start = Pierwszy ekran
organiser-start-choice = Troje drzwi
organiser-start-challenge = Wyzwanie
organiser-start-game = Gra
organiser-start-about = Za drzwiami czekają: wyzwanie na pół minuty, cała partia i matematyka tej gry.
organiser-name = Szkoła lub wydział, na ekran i plakat (nieobowiązkowo)
organiser-name-cut = To za długa nazwa. Zmieści się tylko { $count } znaków.

## The cards to take home, and the page for a volunteer

card-question = Twój ruch. Dasz radę wygrać?
card-scan = Odpowiedź kryje się w kodzie.
card-rules = Na zmianę łączcie dwie sąsiednie kropki. Kto zamknie pole, zdobywa je i musi rysować dalej. Wygrywa ten, kto ma więcej pól.
volunteer-title = Ściąga na stoisko
volunteer-say = Co mówić
volunteer-say-invite = „Masz pół minuty? Spróbuj pokonać komputer”. Otwórz szybkie wyzwanie.
volunteer-say-rules = „Narysuj czwarty bok pola, a będzie twoje. Po każdym polu musisz rysować dalej”.
volunteer-say-wait = Pozwól przegrać: aż się prosi, żeby wziąć wszystkie pola. Potem zapytaj: „Czy trzeba było brać wszystkie?”
volunteer-say-trick = Po wygranej: „Oddajesz dwa pola, więc komputer musi ci otworzyć długi łańcuch. Wypróbuj to na kimś!” Wręcz karteczkę.
volunteer-say-maths = Ciekawskim pokaż „Dlaczego to działa?”: ruchy = kropki + kreski, które zamykają dwa pola naraz. Stąd wiadomo, kto będzie miał ostatni ruch.
volunteer-answers = Odpowiedzi
volunteer-answers-about = Każde wyzwanie ma osiem plansz. Decydująca kreska jest przerywana. Na karteczkach są plansze z pierwszego wyzwania.
volunteer-reset = Jak zacząć od nowa
volunteer-reset-now = Naciśnij „{ $button }” u góry ekranu. Gdy nikt nie gra, stoisko samo zaczyna od nowa, chyba że to wyłączono.
volunteer-reset-change = Żeby zmienić ustawienia stoiska lub je wyłączyć, naciśnij „{ $button }” obok gry i wpisz { $code }.
