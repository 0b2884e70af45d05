## The list of saved games, and keeping them safe

saved-games = Your games
saved-forget = Remove
saved-forget-question = Remove this unfinished game? This cannot be undone.
send-confirm = The other player has the link
backup-ask-to-keep = Ask the browser to keep it
backup-kept = The browser will keep your record and your games.
backup-not-kept = The browser makes no promise. Save a file, to be safe.
