## Playing by link

far-away-player = Druga osoba
far-away-initial = D
send = Wyślij
now-send = Teraz naciśnij „Wyślij” i podaj link dalej.
send-last-turn = Naciśnij „Wyślij” ostatni raz i pokaż, jak się skończyło.
nothing-to-send = Najpierw zagraj, potem wyślij!
send-title = Wyślij swój ruch
send-text = Nasza gra w kropki i kwadraty: { $link }
send-help = Wyślij link w wiadomości albo pokaż kod do zeskanowania.
send-link = Link do wysłania
arrival-own = To twój własny link. Czekaj na ten z odpowiedzią.
arrival-old = To stary link. Tak gra wygląda teraz.
arrival-differs = Ten link nie jest dalszym ciągiem twojej gry, więc gra zostaje bez zmian.
away-to-send = Ruch do wysłania
away-forget = Usuń tę grę
away-forget-question = Usunąć tę grę? Możesz ją znowu otworzyć z ostatniego linku od drugiej osoby.
