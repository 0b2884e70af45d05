## The list of saved games, and keeping them safe

saved-games = Le tue partite
saved-forget = Elimina
saved-forget-question = Vuoi eliminare questa partita in sospeso? Non potrai recuperarla.
send-confirm = L’altra persona ha il link
backup-ask-to-keep = Chiedi al browser di conservarlo
backup-kept = Il browser conserverà il tuo bilancio e le tue partite.
backup-not-kept = Il browser non garantisce nulla. Per sicurezza, salva un file.
