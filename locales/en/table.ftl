### What both games have at the table.

# $what (String)
undone = Undone: { $what }

# $what (String)
redone = Redone: { $what }

# $name (String)
namesake = Two people have the same name, so one is shown as { $name }. You can change either.
edit-cancelled = Your change was cancelled.
saving = Saving…
undo = Undo
redo = Redo
log = What happened
before-we-start = Before we start
anyone-can-pause = Anyone can tap Pause at any time, and never has to say why.
were-agreed = We’re agreed. Let’s play
log-empty = Nothing has happened yet. Each move will be listed here, the latest first.
show-earlier = Show earlier
menu = Menu
menu-with-update = Menu, update ready
open-a-display-window = Open a window for the TV
export-this-game = Save this game as a file
title = Title
it-can-wait = You can add this later
lines = Off limits
lines-are = Choose what must never come up.
veils = Off screen
veils-are = Things that can happen, but that nobody describes.
safety-credit = Nobody sees who added a subject, and these lists stay out of what you take home. The app holds back suggestions that use those words, but it can miss some. We owe Pause to John Stavropoulos’s X-Card, and the two lists to Ron Edwards’s “lines and veils”.
add-a-note = Add a note
add-a-veil = Something to keep off screen
add-a-line = Something else to leave out

# $item (String)
remove-item = Remove: { $item }
removed = Removed.
remove = Remove
add = Add
note = Note
pause = Pause
carry-on = Carry on

# $words (String)
typed-and-not-added = This was typed, but not added: { $words }

# $words (String)
added-what-was-typed = This was still being typed, so it has been added: { $words }
strike-something = Remove something from the game
paused = Paused
take-a-moment = Take a moment. Nobody needs a reason, and the clocks have stopped.

# $words (String)
strike-words = Remove from the game: { $words }
struck-text = [removed]
struck = Removed from the game.
strike = Remove from the game
nothing-written-matches = Nothing in this game matches that.
more-to-find = There is more. Type a word to search for it.
nothing-is-struck-now = Nothing has been removed.
striking-is = Words that you remove are hidden on every screen, in what you take home and in copies that you send. That goes for every episode, and for earlier wordings too.
find = Find
bring-back-everything-struck = Bring them all back

# $name (String)
card-is-in = { $name } has been added. Is there another card?
card-already-in = There is nothing new on this card.
card-is-a-cast = That code is a list of who is here. It is for phones to scan.
card-of-other-game = That card is for the other game.
scan-another = Scan another
ready-for-the-next-card = Ready for the next card.

# $cause (String)
season-not-in-step = The other episodes may not know yet what is off limits, or what was removed. { $cause }
take-a-strike-back = Bring something back
near-matches = Remove these too?
near-matches-are = These are like what you removed. Each one stays unless you choose it.
has-those-words = Has the same words
strike-them-all = Remove them all
leave-them = Leave them

# $initial (String)
# $count (Number)
strike-hint =
    { $count ->
        [one] { $initial }… ({ $count } word)
       *[other] { $initial }… ({ $count } words)
    }
strike-taken-back = Those words are back.

# $words (String)
bring-back-words = Bring back: { $words }
strikes-are-listed = The latest is first. What you bring back shows again in every episode.
show-the-words = Show the words
show-the-display-here = Show the TV view here
reading-the-names = Reading the names…
starts-on-arrival = Agreed. The game starts as soon as it has loaded.
