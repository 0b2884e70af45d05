## What the browser keeps

not-now = Nie teraz
unseen-lines = W tym linku są kreski po twojej stronie, których nie narysowano w tej przeglądarce: { $lines }. Czy to twoje ruchy?
unseen-accept = Tak, gram dalej
unseen-refuse = Nie, zostaw grę bez zmian
storage-refused = Pamięć przeglądarki jest pełna lub zablokowana, więc ostatnie ruchy i wyniki przepadną po zamknięciu strony. Możesz zapisać je do pliku.
file-offer = Twoje gry i wyniki są tylko w tej przeglądarce, a ona może je usunąć po tygodniu bez wizyty. W pliku będą bezpieczne.

## When the worker fails

stand-in-played = Komputer musiał grać na szybko, więc liczy się to jak gra ze Średnim.
computer-cannot-answer = Komputer nie może teraz odpowiedzieć. Sprawdź połączenie i spróbuj jeszcze raz.

saved-games = Twoje gry
saved-forget = Usuń
saved-forget-question = Usunąć tę niedokończoną grę? Tego nie da się cofnąć.
send-confirm = Druga osoba ma już link
backup-ask-to-keep = Poproś przeglądarkę, by je zachowała
backup-kept = Przeglądarka zachowa twój bilans i twoje gry.
backup-not-kept = Przeglądarka niczego nie obiecuje. Na wszelki wypadek zapisz plik.
