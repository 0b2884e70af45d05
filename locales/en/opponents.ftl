## The twelve opponents: what each knows, and what it says when it wins, loses or is surprised

opponent-1-character = Knows the rules, but misses boxes and gives lots away.
opponent-1-wins-a = I won? Me? Let’s do that again!
opponent-1-wins-b = Ooh, I got some boxes! Was that right?
opponent-1-loses-a = You win! That was fun anyway.
opponent-1-loses-b = So that is how it’s done. Again?
opponent-1-surprised = Hey, where did all those boxes go?

opponent-2 = Dizzy
opponent-2-character = Avoids third sides, but sometimes walks past a free box.
opponent-2-wins-a = Is it over? Oh, I won!
opponent-2-wins-b = And I wasn’t even looking!
opponent-2-loses-a = Oops. I was watching a butterfly.
opponent-2-loses-b = Was it my turn? Oh, you’ve won!
opponent-2-surprised = Were those boxes there all along?

opponent-3 = Gobble
opponent-3-character = Gobbles every box, but gives long chains away without counting.
opponent-3-wins-a = Yum! Any boxes left?
opponent-3-wins-b = What a feast. Seconds, please!
opponent-3-loses-a = You ate the lot! I’m still hungry.
opponent-3-loses-b = I should have counted before I bit.
opponent-3-surprised = Hey, save a box for me!

opponent-4-character = Takes every box. Doesn’t know the trick yet.
opponent-4-wins-a = One box at a time, and it adds up!
opponent-4-wins-b = That one is mine. Shall we go again?
opponent-4-loses-a = Well done! Do you know something I don’t?
opponent-4-loses-b = You win, fair and square.
opponent-4-surprised = Oh! I didn’t see that coming.

opponent-5 = Giggles
opponent-5-character = Leaves you two boxes, but only to win a very long chain.
opponent-5-wins-a = Tee-hee! Got you!
opponent-5-wins-b = Ha! I’m not even trying to hide my grin.
opponent-5-loses-a = The joke is on me this time!
opponent-5-loses-b = Ha ha… oh. You won.
opponent-5-surprised = Hey, I do the jokes round here!

opponent-6 = Owl
opponent-6-character = Plays the ending perfectly, but dozes until then.
opponent-6-wins-a = Hoo! I always wake up for the ending.
opponent-6-wins-b = A wise bird counts the chains.
opponent-6-loses-a = Hoo, hoo! I woke up too late.
opponent-6-loses-b = I must read that chapter again.
opponent-6-surprised = Hoo! That is not in my books.

opponent-7 = Whiskers
opponent-7-character = Picks the last safe lines with care, but never gives early.
opponent-7-wins-a = Steady does it, my friend.
opponent-7-wins-b = And not a whisker out of place.
opponent-7-loses-a = By my whiskers, you did it!
opponent-7-loses-b = I was careful. You were bold.
opponent-7-surprised = That made my whiskers curl!

opponent-8 = Fox
opponent-8-character = Gives a box away to win the chains, but plans late.
opponent-8-wins-a = Never trust a fox who smiles.
opponent-8-wins-b = All part of my cunning plan.
opponent-8-loses-a = Outfoxed! How did you do that?
opponent-8-loses-b = Those boxes were sour anyway.
opponent-8-surprised = Who is the fox here, you or me?

opponent-9-character = Plans to the end from twelve safe lines, but not before.
opponent-9-wins-a = They don’t call me Hard for nothing.
opponent-9-wins-b = Count the long chains. I do.
opponent-9-loses-a = Hmph. That was well played.
opponent-9-loses-b = Not many manage that. Well done.
opponent-9-surprised = Hmm. You’re tougher than I thought.

opponent-10 = Baron
opponent-10-character = Sees the ending even sooner, but sets no traps when losing.
opponent-10-wins-a = A most agreeable afternoon.
opponent-10-wins-b = Do call again. I shall be at home.
opponent-10-loses-a = I take my hat off to you.
opponent-10-loses-b = Beaten, and in my own castle!
opponent-10-surprised = I say! My monocle fell out.

opponent-11 = Ace
opponent-11-character = Matches Master in mid-game, but starts without a plan.
opponent-11-wins-a = Too cool to lose.
opponent-11-wins-b = Nice try. Keep practising!
opponent-11-loses-a = Respect. Only Master is left.
opponent-11-loses-b = All right, you’re the ace today.
opponent-11-surprised = Whoa! I need to take my shades off.

opponent-12-character = Our strongest, but even it can’t see the end of a big board.
opponent-12-wins-a = I lost a thousand games to learn that.
opponent-12-wins-b = Every line counts, even the first.
opponent-12-loses-a = The crown is yours today.
opponent-12-loses-b = The pupil has beaten the master!
opponent-12-surprised = Ah. Now it gets interesting.

opponent-ties = A tie! Shall we settle it?
