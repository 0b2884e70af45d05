## What the browser keeps

not-now = Not now
unseen-lines = This link holds lines of your side that were not drawn in this browser: { $lines }. Did you draw them?
unseen-accept = Yes, go on
unseen-refuse = No, keep my game as it was
storage-refused = This browser’s storage is full or blocked, so your latest moves and results will be lost when you close the page. A file can keep them.
file-offer = Your games and results are kept only in this browser, which may delete them after a week without a visit. A file keeps them safe.

## When the worker fails

stand-in-played = The computer could not think ahead for some of its moves, so this game counts as one against Medium.
computer-cannot-answer = The computer cannot answer just now. Check the connection, and try again.

saved-games = Your games
saved-forget = Remove
saved-forget-question = Remove this unfinished game? This cannot be undone.
send-confirm = The other player has the link
backup-ask-to-keep = Ask the browser to keep them
backup-kept = The browser will keep your record and your games.
backup-not-kept = The browser makes no promise. Save a file, to be safe.
