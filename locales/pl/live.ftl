## Playing live

live-title = Gra na żywo
live-offer = Zagraj na żywo
live-offer-about = Albo zrób ruch tutaj i wyślij link.
live-invite = Zaproś do gry
live-invite-help = Pokaż kod do zeskanowania albo wyślij link.
live-invite-watchers = Kto teraz otworzy link, może oglądać grę.
live-invite-text = Zagraj ze mną na żywo w kropki i kwadraty: { $link }
live-invite-short = Zaproś
live-link = Link do tego stołu
live-link-local = Ten link działa tylko na tym komputerze. Żeby zaprosić inne urządzenia, otwórz grę pod jej adresem w sieci.
live-new-table = Nowy stół
live-change = Zmień grę
live-change-help = Otworzy się nowy stół z nowym linkiem do wysłania.
live-open = Otwórz stół
live-leave = Odejdź od stołu
live-by-link = Graj dalej przez linki
live-not-kept = Ta przeglądarka nie może zapisać gry. Nie zamykaj strony, bo możesz stracić miejsce.
live-no-hints = W grze na żywo nie ma podpowiedzi.

## Arriving

live-invited = Masz zaproszenie do gry!
live-welcome = Witaj przy stole!
live-seated = Witaj! Grasz jako { $name }.
live-watching = Wszystkie miejsca są zajęte, ale możesz oglądać.
live-board = Plansza: { $size }.
live-no-extra-turn = Za pole nie ma dodatkowego ruchu.
live-you-start = Ty zaczynasz.
live-they-start = { $who } zaczyna.
live-arriving = Szukamy dla ciebie miejsca
live-host-needed = Osoba, która cię zaprasza, musi mieć otwartą grę.
live-waiting = Czekamy jeszcze na { $count ->
    [one] jedną osobę
    [few] { $count } osoby
   *[many] { $count } osób
}
live-not-started = Gra się zacznie, gdy wszystkie miejsca będą zajęte.
live-not-your-turn = Chwileczkę, to nie twój ruch.

## Who is there

live-seats = Przy stole
live-name-yours = { $name } (ty)
live-seat-free = wolne miejsce
live-seat-unknown = czekamy
live-seat-here = przy stole
live-seat-away = bez połączenia
live-is-here = { $who } jest przy stole.
live-dropped-out = { $who } nie ma połączenia, ale może wrócić.
live-unreachable = Nie możemy połączyć się ze stołem. Sprawdź sieć, a my próbujemy dalej.
live-lost = Połączenie się urwało. Twoje kreski są bezpieczne, a my próbujemy dalej.
live-reconnected = Znowu masz połączenie.

## Asking the others

live-undo-asked = { $who } chce cofnąć kreskę { $line }.
live-undo-question = Zgadzasz się?
live-agree = Tak, niech cofnie
live-refuse = Nie
live-undo-waiting = Cofniemy kreskę, gdy wszyscy się zgodzą.
live-undo-refused = Nie wszyscy się zgadzają, więc kreska zostaje.
live-rematch-asked = { $who } chce zagrać jeszcze raz.
live-rematch-waiting = Następna gra się zacznie, gdy wszyscy będą gotowi.
