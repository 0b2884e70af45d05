## Playing by link

far-away-player = Druga osoba
far-away-initial = D
send = Wyślij
now-send = Teraz naciśnij „Wyślij” i przekaż link drugiej osobie.
send-last-turn = Naciśnij „Wyślij” jeszcze raz, żeby druga osoba zobaczyła, jak skończyła się gra.
nothing-to-send = Najpierw dokończ swój ruch. Potem możesz go wysłać.
send-title = Wyślij swój ruch
send-text = Nasza gra w kropki i kwadraty: { $link }
send-help = Wyślij ten link w dowolnej wiadomości albo pokaż drugiej osobie kod do zeskanowania.
send-link = Link dla drugiej osoby
arrival-own = To link wysłany przez ciebie. Poczekaj na odpowiedź drugiej osoby.
arrival-old = Ten link jest stary. Oto aktualny stan gry.
arrival-differs = Ten link nie jest dalszym ciągiem twojej gry, więc gra zostaje bez zmian.
away-to-send = Ruch czeka na wysłanie
away-forget = Usuń tę grę
away-forget-question = Usunąć tę grę? Możesz ją znowu otworzyć z ostatniego linku od drugiej osoby.
