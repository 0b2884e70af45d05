## What a prerendered page says when the app cannot take over

needs-javascript = The game needs JavaScript, which is switched off in this browser. The articles can be read without it.
needs-webassembly = The game needs WebAssembly, which is switched off in this browser. The articles can be read without it.
browser-too-old = This browser is too old for the game, which needs Safari or iOS 16, Firefox 115, Chrome 100 or a later version. You can still read the articles.
opened-as-file = This copy was opened as a file, and browsers do not let the game start that way. Put its folder on a website and open it from there. You can still read the articles.
load-failed = Part of the game could not be loaded. Check your connection.
load-failed-title = This page did not load
app-stopped = The game has stopped because of an error.
reload-page = Reload the page
preview-picture = A game of Dots and Boxes, half played
part-loading = Loading…
search-slow = The computer is still loading, because the connection is slow. It will answer as soon as it can.
