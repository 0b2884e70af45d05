## Open-day mode

kiosk-switch = Tryb dnia otwartego
kiosk-about = Na stoisko bez opieki: duża plansza, żadnych linków i nowy początek dla każdego gościa. Wracają ustawienia wybrane teraz.
kiosk-organiser = Dla organizatora
kiosk-idle-legend = Zacznij od nowa po bezczynności
kiosk-seconds = { $count } s
kiosk-never = Nigdy
kiosk-full-screen = Pełny ekran
kiosk-how = Jak grać
kiosk-step-draw = Połącz dwie kropki
kiosk-step-box-again = Zamknij pole i rysuj dalej
kiosk-step-box = Zamknij pole, a będzie twoje
kiosk-step-win = Wygrywa, kto ma więcej pól
kiosk-trick = Poznaj sztuczkę mistrzów
kiosk-today = Goście kontra komputer, dzisiaj
kiosk-visitors = Goście
kiosk-draws = Remisy
kiosk-take-home = Zabierz grę do domu
kiosk-qr = Kod QR do { $link }
kiosk-still-there = Grasz dalej?
kiosk-countdown = Dotknij ekranu lub naciśnij klawisz, inaczej gra zacznie się od nowa za { $count ->
    [one] { $count } sekundę
    [few] { $count } sekundy
   *[many] { $count } sekund
}.
