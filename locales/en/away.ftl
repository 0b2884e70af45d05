## Playing by link

far-away-player = Your friend
far-away-initial = F
send = Send
now-send = Now press “Send”, and pass the link to the other player.
send-last-turn = Press “Send” once more, so that the other player sees how the game ended.
nothing-to-send = Finish your turn first. Then you can send it.
send-title = Send your move
send-text = Our game of Dots and Boxes: { $link }
send-help = Send this link in any message, or let the other player scan the code.
send-link = Link for the other player
arrival-own = This is the link that you sent. Wait for the other player’s answer.
arrival-old = That link is old. Here is the game as it stands now.
arrival-differs = That link does not follow from your game’s last move. Your game has not changed.
away-to-send = Your move is not sent yet
away-forget = Remove this game
away-forget-question = Remove this game? You can open it again from the other player’s last link.
