## What a prerendered page says when the app cannot take over

needs-javascript = Gra wymaga JavaScriptu, który jest wyłączony w tej przeglądarce. Artykuły można czytać bez niego.
needs-webassembly = Gra wymaga WebAssembly, a ta przeglądarka ma tę funkcję wyłączoną. Artykuły można czytać bez niej.
browser-too-old = Ta przeglądarka jest za stara. Gra wymaga Safari lub iOS 16, Firefoksa 115, Chrome 100 albo nowszej wersji. Artykuły nadal można czytać.
opened-as-file = Ta kopia została otwarta jako plik, a przeglądarki nie pozwalają tak uruchomić gry. Umieść jej folder na stronie internetowej i otwórz ją stamtąd. Artykuły nadal można czytać.
load-failed = Kawałek gry nie dotarł. Sprawdź połączenie.
load-failed-title = Nie udało się wczytać strony
app-stopped = Ups, gra się zacięła.
reload-page = Odśwież stronę
preview-picture = Partia gry w kropki i kwadraty, rozegrana do połowy
part-loading = Chwileczkę…
search-slow = Komputer jeszcze się wczytuje, bo połączenie jest wolne. Odpowie, gdy tylko się uda.
