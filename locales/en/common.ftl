### Lists, and words that every screen uses.

# $others (String)
# $next (String)
list-comma = { $others }, { $next }

# $others (String)
# $last (String)
list-and = { $others } and { $last }

# $others (String)
# $last (String)
list-or = { $others } or { $last }
game-line = Line?
game-three-acts = Three Acts

# $limit (String)
notes-too-many = That list is full at { $limit } items.

# $question (String)
question-was = The question was: { $question }

# $label (String)
# $text (String)
labelled = { $label }: { $text }
no-such-page = There is no page at this address.
loading = Loading…
try-again = Try again
piece-did-not-arrive = This part of the app did not arrive. Your games are untouched. Check the connection, and try again. If that does not help, reload.
piece-is-slow = This is taking a long time. You can wait, or reload.
part-unavailable = That part of the app is not on this device yet. Connect once, and try again.
back-up-all-games = Back up all games
play-has-no-backup = Some play here is in no backup, and this browser may erase it.
backup = Backup
backup-of-all = Every game, the bin too, your playsets and decks, and all of My cards, with the GM’s private notes, lines and veils, and anything struck. It leaves out what is half written, such as a card whose code you have not shown yet.

a-copy-to-send = A copy to send
copy-to-send-holds = For someone else. It leaves out private notes, lines and veils, and anything struck.
a-backup = A backup
backup-holds = For you. It holds everything, including the GM’s private notes, lines and veils, and anything struck.

# $id (String)
save-name = Save { $id }
raw-text = Raw text
raw-text-holds = The save exactly as it is stored, private notes and all.
that-game-cannot-be-read = That game cannot be read.
export-failed = This browser would not do that. Try another way.
downloaded = Downloaded.
shared = Shared.
copied = Copied.
download = Download
share = Share
copy = Copy
home = Home
nothing-here = Nothing here
all-games = All games
print = Print

# $game (String)
rules-of = { $game }: the rules
how-to-play = How to play
full-rules = Full rules
one-page-sheet = One-page sheet
app-name = Table Read

# $game (String)
window-title = { $game } · Table Read
to-suit-the-game = To suit the game
dark = Dark
light = Light
settings = Settings
theme = Theme
larger-text = Larger text
turn-results = Turn results to the far side
export = Export
make-room = Make room
storage-blocked-for-now = Storage is blocked, so games may not be saved. You can still play.
storage-full = Storage is full.
storage-blocked = Storage is blocked.
your-games = your games

# $count (Number)
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

# $games (String)
only-in-mirror = The latest changes to { $games } are saved only in this browser’s spare copy.

# $games (String)
only-in-memory = The latest changes to { $games } are not being saved, and will be lost if this tab closes.
update-would-lose = A game is not saved, and updating would lose it. Export it first.
update-ready-reload = Update ready: reload

# $reason (String)
not-kept = That was not kept, and is still in its field. { $reason }

# $length (Number)
# $limit (Number)
too-long-to-paste = That was not put in: it is { $length } characters long, and this field holds { $limit } at most.
cancel = Cancel
close = Close
suggest = Suggest

# $field (String)
suggest-for = Suggest: { $field }

# $field (String)
put-back-in = Put back: { $field }

# $field (String)
cancel-edit = Cancel the change: { $field }
unfinished = Unfinished
discard = Discard

# $field (String)
discard-field = Discard: { $field }

# $words (String)
changed-meanwhile = Meanwhile, this was changed to “{ $words }”.
keep-mine = Keep mine
keep-theirs = Keep theirs
put-back = Put back
not-added = That was not added, and is still in its field.

# $cause (String)
strike-did-not-replay = Nothing was struck, because the game could not be replayed without those words. Please export it, and report this. { $cause }
deck-is-off-limits = Every card in that deck names something that is off limits here.
gathering-games = Gathering games…
mirror-is-slow = This browser’s spare copy is slow to answer. It may hold games that are nowhere else.
back-up-without-it = Back up without it

# $part (Number)
# $parts (Number)
backup-part = Backup, part { $part } of { $parts }

# $games (Number)
backup-is-partial = This browser’s spare copy could not be read, so this backup lacks any game that is kept only there. Games in it: { $games }.
backup-would-be-empty = This browser’s spare copy could not be read, and there is nothing else to back up. Close the browser, open it again, and try once more.

# $count (Number)
backup-lacks-erased = The file names the games that this browser has erased ({ $count }), but cannot hold them. Keep any earlier backup.

# $parts (Number)
backup-has-parts = There is more here than one file can import, so it comes in { $parts } parts. Keep them all.
not-ready-yet = That is not ready yet. Try again in a moment.
copy-file = copy
private-backup-file = private backup
download-unsure = Look for it in Files. Downloads can fail in the installed app, so Share is surer.

# $label (String)
# $done (Number)
# $all (Number)
progress-count = { $label } { $done } of { $all }

# $room (Number)
# $over (Number)
too-many-names = There is room for { $room } more. Tap names to leave out { $over }.
list-too-long = That is far longer than a list of players: the limit is 20 KB.
