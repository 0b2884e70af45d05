## The list of saved games, and keeping them safe

saved-games = Twoje gry
saved-forget = Usuń
saved-forget-question = Usunąć tę niedokończoną grę? Tego nie da się cofnąć.
send-confirm = Druga osoba ma już link
backup-ask-to-keep = Poproś przeglądarkę, by go zachowała
backup-kept = Przeglądarka zachowa twój bilans i twoje gry.
backup-not-kept = Przeglądarka niczego nie obiecuje. Na wszelki wypadek zapisz plik.
