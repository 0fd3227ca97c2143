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
piece-did-not-arrive = This part of the app did not arrive. Your games are safe. Check the connection, and try again. If that does not help, reload.
piece-is-slow = This is taking a long time. You can wait, or reload.
part-unavailable = That part of the app is not on this device yet. Connect to the internet, and try again.
back-up-all-games = Back up everything
play-has-no-backup = Your latest games are kept only in this browser.
backup = Backup
backup-of-all = One file with every game, playset, deck and character, even deleted games. It is private: it has the GM’s notes, what is off limits, and any words that were removed. Anything half written is left out.

a-copy-to-send = A copy to send
copy-to-send-holds = For someone else. It leaves out the GM’s notes, what is off limits, and any words that were removed.
a-backup = A backup
backup-holds = To keep, or to carry on with on another device, under For hosts and Import. It has everything, even the GM’s notes, what is off limits, and any words that were removed.

# $id (String)
save-name = Saved game { $id }
raw-text = Raw text
raw-text-holds = The game exactly as it is stored, with the GM’s notes.
that-game-cannot-be-read = That game cannot be read.
export-failed = This browser would not do that. Try one of the other buttons.
downloaded = Downloaded.
shared = Shared.
copied = Copied.
download = Download
copy = Copy
home = Home
nothing-here = Nothing here
all-games = My games
print = Print

# $game (String)
rules-of = The rules of { $game }
how-to-play = How to play
full-rules = Full rules
one-page-sheet = Print the rules on one page
app-name = Table Read

# $game (String)
window-title = { $game } · Table Read
to-suit-the-game = Automatic
dark = Dark
light = Light
settings = Settings
theme = Dark or light
larger-text = Larger text
turn-results = Turn dice results to face the far side
export = Save as a file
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
only-in-mirror = The latest changes to { $games } are saved only in this browser’s spare storage.

# $games (String)
only-in-memory = The latest changes to { $games } are not being saved, and will be lost if this tab closes.
update-would-lose = One game is not saved, and updating would lose it. Save it as a file first.
update-ready-reload = Update the app

# $reason (String)
not-kept = That was not saved. It is still where you typed it. { $reason }

# $length (Number)
# $limit (Number)
too-long-to-paste = That is too long to paste here. It has { $length } characters, and the limit is { $limit }.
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
changed-meanwhile = While you were typing, someone changed this to “{ $words }”.
keep-mine = Keep mine
keep-theirs = Keep theirs
put-back = Put back
not-added = That was not added. It is still where you typed it.

# $cause (String)
strike-did-not-replay = Nothing was removed, because the game does not work without those words. That is our fault: please save it as a file, and report it. { $cause }
deck-is-off-limits = Every card in that deck mentions something that is off limits here.
gathering-games = Gathering games…
mirror-is-slow = This browser’s spare storage is slow to answer. Some of your games may be only there.
back-up-without-it = Back up without it

# $part (Number)
# $parts (Number)
backup-part = Backup, part { $part } of { $parts }

# $games (Number)
backup-is-partial = This browser’s spare storage could not be read, so any game that is only there is missing from this backup. Games in the backup: { $games }.
backup-would-be-empty = This browser’s spare storage could not be read, and there is nothing else to back up. Close the browser, open it again, and try once more.

# $count (Number)
backup-lacks-erased = This browser has erased some games ({ $count }), so the file has only their names. Keep any earlier backup.

# $parts (Number)
backup-has-parts = There is too much for one file, so it comes in { $parts } parts. Keep them all.
not-ready-yet = That is not ready yet. Try again in a moment.
copy-file = copy
private-backup-file = private backup
download-unsure = Look for it in the Files app. If it is not there, use Share instead.

# $label (String)
# $done (Number)
# $all (Number)
progress-count = { $label } { $done } of { $all }

# $room (Number)
# $over (Number)
too-many-names = There is room for { $room } more. Leave out { $over }: tap a name to leave it out.
list-too-long = That is too long for a list of players. The limit is 20 KB.
