## The frame of every page

skip-to-content = Przejdź do treści
nav-main = Menu główne
nav-language = Język
nav-play = Graj
nav-learn = Nauka
nav-print = Drukuj
play-description = Graj w kropki i kwadraty z komputerem albo ze znajomymi. Za darmo, bez konta i bez śledzenia.
not-found-title = Nie ma takiej strony
not-found-text = Pod tym adresem nie ma żadnej strony.
footer-privacy = Bez konta, bez reklam i bez śledzenia.
footer-licences = Licencje
