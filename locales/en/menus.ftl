### Menus. A message that ends in -is or -are is the small line under a button's label.

more = More
for-hosts = For hosts
playsets-are = Ready-made stories for Three Acts. Run one, or write your own.
your-decks-is = Add your own cards to the ideas that the app suggests.
printed-kit-is = Rules, blank cards and a sign, to play on paper.
import-is = Open a saved game, a backup, a playset or a deck.
back-up-is = Save everything on this device as one file.
ready-is = Install the app, and check that it works with no Wi-Fi.
for-a-class-is = Split a class into groups, with a page for each.
write-my-card-is = Write your character on this phone, and show it to the tablet as a code.

## A game's menu

whos-here-is = Add a latecomer, let someone leave, or change a name or a picture.
this-show-is = Title, time, house rules and what is off limits.
this-story-is = Title, time, house rules, secrets and what is off limits.
gm-hint = Whoever plays everyone else
story-house-rules-are = How many points there are, and whether bids are secret.
gms-secrets-are = Secrets, for the game master alone.
plan-a-season-is = Play more episodes with the same characters.
every-card-is = Search all that has been written so far.
big-question-about = What this story has to answer by its end.
this-story-on-a-phone-is = Title, time and house rules.
phones-and-tv = Phones and TV
phones-and-tv-is = Play from phones, or put the game on a big screen.
take-home = Take home
take-home-is = Read it back, print it, or save it as a file.
log-is = Every move so far, and Redo.
how-to-play-is = A short guide, a script to read out, and every rule.
settings-are = Language, text size, and dark or light.
update-is-in-settings = An update is ready.
home-is = This game is saved as you play.
give-up-my-seat-is = Leave your place for another phone.

## Phones and TV

invite-phones-is = Everyone scans one code, and plays from their own phone.
display-window-is = A second window with no buttons, to drag to a TV or a projector.
display-here-is = Fill this screen with the game, and then cast it from the tablet’s own settings.
on-the-display-is = A rule, a countdown or an idea, for the whole room to see.
scan-a-card-is = Bring in a character from someone’s phone. It needs no Wi-Fi.
show-the-cast-is = A code that gives a phone the characters’ names, for writing with no Wi-Fi.
get-the-app-is = Players get the app, and write their characters in it.

## Take home

prompt-book-is = Every roll in order, and everyone’s bio.
program-is = One page: who played whom, what you kept, and a review.
the-story-is = One page in your own words, to read, print or send.
index-cards-are = Every card on the table, to print and cut out.
series-bible-is = The cast, the world and every episode so far.
picture-is = A poster with the title and the cast, to share.
game-kit-is = Character sheets and where things stand, to carry on with no tablet.
export-is = Send this game to another device, or keep a backup.

## House rules

as-written = As written
as-written-is = Players get their points once, and must make them last for all three Acts.
our-way = Our way
our-way-is = Players are topped up at each Act, call their bids aloud, and can back each other.
sealed-bids = Sealed bids
real-die-is = Roll a die on the table, and tap the number that it shows.
paste-a-list-is = Add many cards at once, from notes that you have typed.
