## The frame of every page

skip-to-content = Skip to the content
nav-main = Main menu
nav-language = Language
nav-play = Play
nav-learn = Learn
nav-print = Print
play-description = Play Dots and Boxes against the computer or your friends. Free, with no account and no tracking.
not-found-title = Page not found
not-found-text = There is no page at this address.
footer-privacy = No account, no advertising, no tracking.
footer-licences = Licences
