### Languages, genres, Home’s posters, and what is said when the app cannot run.

# The language's own name for itself.
language-name = English
language = Language
as-the-browser = Same as the browser
language-unavailable = That language could not be loaded. Check the connection, and try again.
genre-fantasy = Fantasy
genre-space-opera = Space opera
genre-noir = Noir
genre-horror = Horror
genre-western = Western
genre-superheroes = Superheroes
genre-high-seas = High seas

# The name of the panel that shows one.
an-offer = Offer

# Sends a file to another app.
share-file = Share
leave-rehearsal = Leave

## Home's two posters

line-pitch = It is opening night, and nobody remembers rehearsing. Make up the play!
line-needs = 2 or more players · an hour
three-acts-pitch = Invent a world together, then bid for how it ends.
three-acts-needs = A game master and 2 or more players · 2 to 4 hours

## After a crash

app-has-stopped = Table Read has stopped
our-fault = That is our fault, not yours. Save your games to be safe, then reload to carry on.
reload-the-app = Reload
export-all-games = Save my games as a file
rescue-may-lack = Your older games may be missing from that file, but they are safe in this browser. After reloading, back them up from My games.
if-download-fails = If the download does not work
copy-all-of-this = Select all of this, copy it, and paste it into a note. Later you can paste it into Import.

## Before the app has started

opening = Opening…
not-started = Table Read has not started
not-started-download = Part of the app did not arrive. Check the connection, sign in to the Wi-Fi if it asks, and try again.
not-started-slow = The app is taking a long time to arrive. You can wait, or try again.
not-started-browser = This browser is too old to run it, or has WebAssembly turned off.
not-started-needs = Your games are safe. The app needs at least Safari 16.2 (iOS 16.2), Chrome or Edge 111, or Firefox 121.
