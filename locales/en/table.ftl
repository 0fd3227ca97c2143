### What both games have at the table.

# $what (String)
undone = Taken back: { $what }

# $what (String)
redone = Done again: { $what }

# $name (String)
namesake = Two people have the same name, so one is shown as { $name }. You can change either.
edit-cancelled = The old words are back.
saving = Saving…
undo = Undo
redo = Redo
log = Log
rules = Rules
before-we-start = Before we start
anyone-can-pause = Anyone can tap Pause at any time, and never has to say why.
were-agreed = We’re agreed
log-empty = Nothing has happened yet. Each move will be listed here, the latest first.
show-earlier = Show earlier
menu = Menu
menu-with-update = Menu, update ready
this-device = This device
open-a-display-window = Open a display window
export-this-game = Export this game
title = Title
it-can-wait = It can wait
lines = Lines
lines-are = Subjects that never come up.
veils = Veils
veils-are = Things that happen only off stage.
safety-credit = No names are attached, and these stay out of keepsakes. Suggestions skip any card that names one, but that goes by words only, not by meaning. Pause is an X-Card, which is by John Stavropoulos. Lines and veils are by Ron Edwards.
add-a-note = Add a note
add-a-veil = Add a veil
add-a-line = Add a line

# $item (String)
remove-item = Remove: { $item }
removed = Removed.
remove = Remove
add = Add
note = Note
pause = Pause
carry-on = Carry on

# $words (String)
typed-and-not-added = Typed, and not added: { $words }

# $words (String)
added-what-was-typed = Added what had been typed: { $words }
strike-something = Strike something
lines-and-veils = Lines and veils
paused = Paused
take-a-moment = Take a moment. Nobody needs a reason, and the clocks have stopped.

# $words (String)
strike-words = Strike: { $words }
struck-text = [struck]
struck = Struck.
strike = Strike
nothing-written-matches = Nothing written matches.
more-to-find = There is more. Type a word to find it.
nothing-is-struck-now = Nothing is struck now.
striking-is = Struck words are hidden on every screen, in the log, in keepsakes and in copies that you send: in every episode, with their earlier wordings.
find = Find
bring-back-everything-struck = Bring back everything struck

# $name (String)
card-is-in = { $name } is in. Next card?
card-already-in = Everything on this card that can go in is already on the table.
card-is-a-cast = That is a cast list, which is for phones.
card-of-other-game = That card is for the other game.
scan-another = Scan another
ready-for-the-next-card = Ready for the next card.

# $cause (String)
season-not-in-step = The other episodes may not have these limits and strikes yet. { $cause }
take-a-strike-back = Take a strike back
near-matches = Strike these too?
near-matches-are = They are like what you struck. Each stays unless you choose it.
has-those-words = Has those very words
strike-them-all = Strike them all
leave-them = Leave them

# $initial (String)
# $count (Number)
strike-hint =
    { $count ->
        [one] { $initial }… ({ $count } word)
       *[other] { $initial }… ({ $count } words)
    }
strike-taken-back = That strike is taken back.

# $words (String)
bring-back-words = Bring back: { $words }
strikes-are-listed = The latest is first. Taking one back shows it again in every episode.
show-the-words = Show the words
show-the-display-here = Show the display here
display = Display or TV
display-is = A display shows the game large and without controls, for a TV or a projector.
