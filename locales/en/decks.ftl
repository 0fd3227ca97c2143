### The table's own decks.

your-decks = Idea decks
decks-are = When the app suggests something, it draws a card from one of these decks. You can add your own cards, hide ours, or make a new genre. Your changes apply to every game on this device.
which-game = Game
deck = Deck

# $label (String)
# $count (Number)
with-count = { $label } ({ $count })
every-genre = Every genre
new-genre = New genre
new-genre-is = It will be offered under New story. It uses our cards as well as yours, unless you hide them.
remove-this-genre = Remove this genre
genre-needs-a-name = A genre needs a name.
new-cards = New cards
new-cards-hint = Type one, or paste a list
your-cards = Your cards
our-cards = The app’s cards
hide-all = Hide all
hide = Hide
all-are-hidden = They are all hidden. Tap Show all to choose among them.
deck-is-all-hidden = Every card in that deck is hidden. To show some, go to For hosts, and then Idea decks.
no-own-decks = You have not added or hidden any cards yet.
decks-file-holds = A text file that anyone can read, change and import. It has your cards, your genres and what you have hidden.
playset-with-decks = Playset and decks
playset-with-decks-holds = The same file, with your own idea cards for this genre too.
decks-not-kept = Your cards could not be stored. Save them as a file now, so that they are not lost.

# $cards (Number)
# $genres (Number)
decks-full = There is room for { $cards } cards, added or hidden, and { $genres } genres, in 200 KB at most.
decks-go-through-import = This text has decks in it, from here on. Open it with Import instead.

# $name (String)
no-such-deck = There is no deck called “{ $name }”. Some that there are: [prop], [opening], [line], [concept], [trouble]. A new genre is a line that reads [genre], with its name on the next.
card-in-no-deck = This card is in no deck. Put a line such as [prop] or [concept] above it.
card-has-one-part = A card in this deck has one part, with no | or tab in it.
absolute-card-form = Write each as: the card’s words | speciality
npc-card-form = Write each as: name | the card’s words
tarot-card-form = Write each as: name | upright | reversed

# $mark (String)
relationship-card-form = Write { $mark } where another character’s name goes.
production-card-form = Begin each with a line “title | its title”. Then come lines such as “opening | what is seen”, “part | who | what they want” and “prop | a thing”.

# $most (Number)
production-full = A play has room for one opening, { $most } parts and { $most } props.

# $deck (String)
# $added (Number)
pile-adds = { $deck }: { $added } added

# $deck (String)
# $hidden (Number)
pile-hides = { $deck }: { $hidden } of ours hidden

# $deck (String)
pile-shows = { $deck }: some of ours shown again

# $deck (String)
pile-hides-all = { $deck }: all of ours hidden
decks-will-come = These go into the idea decks, for every game on this device:
import-decks = Import the decks
decks-imported = Imported the decks.
deck-productions = Ready-made plays
deck-stage-names = A performer’s name
deck-parts = A part to play
deck-wants = What a part wants
deck-whispers = The start of a whisper
deck-lines = A line to say
deck-covers = A line to fill a silence
deck-partings = A parting line
deck-chores = A backstage job
deck-notes = A note from the director
deck-antagonists = Antagonist
deck-questions = A question for a character
deck-tarot = Tarot

# $name (String)
genre-is-here = That is here already, as { $name }.
yours-come-first = Your cards are drawn first. These follow once yours have all been used.
show-all = Show all

# $card (String)
hides-nothing = “{ $card }” hides nothing, because none of our cards has exactly those words in this language.
ask-card-form = Write each as: deck | question. The deck is concept, trouble, power, absolute, relationship, world, rules, antagonist or npc.

# $blanks (String)
pattern-card-form = Your table’s own names and cards go in the place of any of these: { $blanks }
deck-asks = Questions for making the world
deck-scenes-one = Scenes for Act I
deck-scenes-two = Scenes for Act II
deck-scenes-three = Scenes for Act III
deck-twists = Twists

# $action (String)
# $band (String)
deck-wordings = Results: { $action }, { $band }

# $name (String)
wording-card-form = Another way to read out this result, beside our six. { $name } stands for whoever rolled.
deck-motivations = Questions for the cast
deck-scene-changes = Changes of scene
deck-plot-twists = Twists for a play
deck-warm-ups = Warm-ups
deck-offstage = Small jobs: sounds and voices off
deck-walk-ons = Small jobs: walk-ons
