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
stand-trick = Poznaj sztuczkę
stand-today = Goście kontra komputer, dzisiaj
stand-visitors = Goście
stand-draws = Remisy
stand-take-home = Zabierz grę do domu
stand-qr = Kod QR z adresem { $link }
stand-still-there = Grasz dalej?
stand-countdown = Dotknij ekranu lub naciśnij klawisz, inaczej gra zacznie się od nowa za { $count ->
    [one] { $count } sekundę
    [few] { $count } sekundy
   *[many] { $count } sekund
}.
stand-next-visitor = Nowa osoba
stand-invitation = Dotknij ekranu i zagraj!
stand-against-computer = Z komputerem
stand-starts-lost = Na planszy 3×3 zaczynający przegrywa, jeśli przeciwnik się nie pomyli.
stand-let-computer-start = Niech zacznie komputer
stand-unlock = Aby zmienić ustawienia stoiska, wpisz { $code }
stand-keep = Zachowaj te ustawienia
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
organiser-offline = Sprawdź działanie bez internetu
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
organiser-print-about = Dostaniesz dwie strony: plakat na stoisko i osiem karteczek do zabrania, z zasadami i kodem QR.
organiser-print = Drukuj plakat i karteczki
poster-challenge = Pokonasz komputer?
poster-challenge-friends = Kto zdobędzie najwięcej pól?
poster-scan = Zeskanuj kod i graj też w domu.
