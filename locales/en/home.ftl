### Home, the list of games, importing and settings.

# $game (String)
# $progress (String)
# $date (String)
billing = { $game } · { $progress } · { $date }

# $time (String)
today-at = today, { $time }

# $time (String)
yesterday-at = yesterday, { $time }
checking = Checking…
ready-offline-ticked = ✓ Ready offline
not-saved-for-offline-yet = Not saved for offline yet
needs-a-connection = Needs a connection
tagline = Story games for one table
continue-game = Continue
games-stay-here = Your games stay on this device.
keep-it-safe = Keep it safe
import-a-backup = Import a backup
let-them-go = Stop telling me

# $titles (List)
games-were-erased = This browser has erased { AND($titles) }.

# $count (Number)
# $titles (List)
many-games-were-erased = This browser has erased { $count } older games, among them { AND($titles) }.
write-my-card = Write my card
import = Import

# $count (Number)
all-games-count = All games ({ $count })
new-show = New show
new-story = New story
no-games = No games yet. Start one from Home, or import one.
no-game-found = No game matches that.
find-a-game = Find a game
find-game-hint = A title, a name or a date
cannot-be-opened = Cannot be opened
unreadable-are-kept = These are left exactly as they are.
deleted = Deleted
deleted-take-room = These still take up room until they are deleted for good.

# $count (Number)
games-found =
    { $count ->
        [one] Found { $count } game.
       *[other] Found { $count } games.
    }
that-cannot-be-imported = That cannot be imported
import-how = Choose a game, a backup, a playset, decks, or any notes or list. Or drop it on this page. Nothing changes until you say so.
choose-a-file = Choose a file
or-paste-it-here = Or paste it here
game-left-out = A game that will be left out
rest-is-missing = The text stops in the middle of a game, so any games that came after it are missing too.

# $count (Number)
games-imported =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
nothing-new = There is nothing new in it.
preview = Preview

# $count (Number)
import-games =
    { $count ->
        [one] Import { $count } game
       *[other] Import { $count } games
    }
arrival-new = New to this device.
arrival-identical = Already here, so it will be skipped.
arrival-older = The one here has gone further, so it will be skipped.
arrival-continuation = It has moves or notes that the one here lacks, so that will be updated.
arrival-restored = It was deleted here, and will be brought back.
arrival-diverged = It differs from the one here, so both will be kept.
persistence-refused = The browser said no. It is likelier to agree once the app is installed.
ready-for-the-convention = Ready for the convention?
install = Install
ask-it-to-keep-them = Ask it to keep them
credits = Line? and Three Acts are other people’s designs. The app is under the MIT licence; its type is Fraunces and Atkinson Hyperlegible Next (OFL), and its icon is from Lucide (ISC).
ready-offline = Ready offline
all-cached = Every file is on this device.
wait-for-cache = The app’s files are being saved. Stay on this page until this changes.
cache-is-newer = A newer version came out during this visit, and that is the one that was saved. Reload to use it.
cannot-work-offline-here = Cannot work offline here
installed = Installed
has-own-icon = It opens from its own icon.
safari-erases = Safari can erase a site’s games and files after 7 days without a visit. The installed app is spared, but its storage is separate: open it once while online, and export any games from here and import them there.
install-on-ios = In Safari, tap Share, then Add to Home Screen.
install-on-mac = In Safari’s File menu, choose Add to Dock.
install-on-android = Open the browser’s menu, and tap Install app or Add to Home screen.
install-on-desktop = In Chrome or Edge, use the install icon in the address bar. On an iPad, this page gives the steps for Safari, which can erase a site’s games after 7 days without a visit.
not-installed = Not installed
storage-is-persistent = Storage is persistent
persistent-means = The browser will not clear your games to make room.
storage-is-not-persistent = Storage is not persistent
not-persistent-means = The browser may clear your games if the device fills up.
storage-blocked-title = Storage is blocked
allow-storage = Allow this site to store data, in the browser’s settings.
little-room-left = Little room left
make-room-how = Back up your games, then delete some for good.
room-left = Room left

# $count (Number)
room-for = Enough for about { $count } more games, at a cautious guess.
no-backup-yet = No backup yet

# $date (String)
last-backup = Last backup: { $date }
nothing-to-back-up = There is nothing to back up.
nothing-has-changed-since = Nothing has changed since.
backup-is-behind = There is play here that no backup holds.
game-not-here = That game is not on this device.
game-erased = That game was deleted for good.
this-game-cannot-be-opened = This game cannot be opened
why = Why
this-game-was-deleted = This game was deleted
open = Open
rename = Rename
delete = Delete
bring-back = Bring back
nothing-recovered = No part of it can be read. Its raw text can still be exported.
recover = Open the readable part as a copy
export-raw-text = Export raw text
delete-for-good = Delete for good
erase-title = Delete for good?

# $title (String)
erase-warning = “{ $title }” will be gone. This frees its room, and cannot be undone.
erase-overtaken = That game has changed since you were asked, so it was not deleted.
yes-delete-for-good = Yes, delete for good
export-raw-text-first = Export raw text first

# $title (String)
game-is-back = “{ $title }” is back.

# $title (String)
game-is-binned = “{ $title }” is under Deleted, and can be brought back.
cache-unreachable = The site could not be reached. It tries again by itself: find a connection, and stay on this page.

# $file (String)
cache-file-missing = The site did not send one of its files, { $file }. It tries again by itself. If this lasts, tell whoever hosts it.

# $file (String)
cache-file-changed = One of the app’s files, { $file }, arrived changed. A Wi-Fi sign-in page does that, and so does a host that rewrites pages.
cache-full = This device has no room for the app’s files. Free some space, and come back to this page.

# $cause (String)
cache-refused = The browser would not keep the app’s files. It said: { $cause }
offline-needs-https = This address begins with http://, and browsers keep an offline copy only from https://.
offline-unsupported = This browser does not offer service workers here. Try an ordinary window, or another browser.
older-games-move-aside = As it fills, older games move to this browser’s larger store, and stay in your list.
checking-games = Checking games…

# $count (Number)
and-more-games =
    { $count ->
        [one] And { $count } more game.
       *[other] And { $count } more games.
    }

# $wanted (Number)
# $skipped (Number)
# $unreadable (Number)
import-summary = To import: { $wanted }. Already here: { $skipped }. Cannot be read: { $unreadable }.

# $count (Number)
import-cards =
    { $count ->
        [one] Import { $count } card
       *[other] Import { $count } cards
    }

# $count (Number)
cards-will-come =
    { $count ->
        [one] { $count } phone card will be added to Write my card.
       *[other] { $count } phone cards will be added to Write my card.
    }
importing = Importing…

# $stored (Number)
# $wanted (Number)
import-stopped = Stopped. Imported { $stored } of { $wanted }; import the file again for the rest.

# $stored (Number)
# $wanted (Number)
# $cause (String)
import-failed = Imported { $stored } of { $wanted }, and then had to stop. { $cause }

# $count (Number)
cards-imported =
    { $count ->
        [one] Imported { $count } card.
       *[other] Imported { $count } cards.
    }
still-looking-for-games = Still looking in this browser’s spare copy, so some games may not be listed yet.
spare-copy-unread = This browser’s spare copy cannot be read, so any game that is kept only there is not listed.

# $count (Number)
show-older-games = Show older games ({ $count })

# $title (String)
whole-copy-kept = A whole copy is kept beside it, as “{ $title }”.
open-the-whole-copy = Open the whole copy
reading-file = Reading…
