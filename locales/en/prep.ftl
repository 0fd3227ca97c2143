### Playsets and productions.

# $people (Number)
# $cards (Number)
# $notes (Number)
playset-full = A playset has room for { $people } characters and { $cards } cards, of which { $notes } can be notes.
world-may-not-fit = This world is as large as a playset can be, so some of it may have been left out.

# $name (String)
playset-name-taken = There is already someone called { $name }.
playset-has-card = That card is already there.
playset-not-face-down = Only a card on the wall, an NPC or an NPC’s card can be face down.
playset-too-large = It is larger than a playset’s limit of 200 KB.

# $mark (String)
playset-foreign = It is not a playset: it has no line that reads “{ $mark } 1”. A list without one can be pasted into a playset, in Prep.
playset-twice = A second playset begins here. Import them one at a time.

# $line (Number)
# $cause (String)
fault-on-line = Line { $line }: { $cause }

# $name (String)
character-of-that-name = { $name } (PC)
prepared-is-taken = That is on the table already.
log-claimed = A prepared character was taken.
log-turned-up = The GM turned a card face up.

# $npc (String)
log-unmasked = The GM turned up a secret about { $npc }.
log-face-down = Something that is now face down again.

# $card (String)
log-typo = The change to “{ $card }” only fixed a typo.

# $card (String)
log-no-typo = The change to “{ $card }” changed the facts.

# $title (String)
log-production = The company is putting on { $title }.
log-no-production = The company will make it all up.

prep = Prep
prep-is = Start a new playset and paste in your notes, or run one of ours. Making the world together is how the game is written: starting from a playset is our own ruling.
your-playsets = Your playsets
ready-playsets = Ready to run
new-playset = New playset
untitled-playset = Untitled playset
run-this = Run this
make-it-mine = Copy to edit
copy-mark = copy
played-mark = as played
playset = Playset
playset-not-kept = The playset could not be stored. Export it now, so that it is not lost.
playset-file-holds = A text file that anyone can read or change, and Import reads. It holds the secrets and the notes too.
playset-is-for-the-gm = For the GM’s eyes. Every part is optional, and each change is kept as you make it.
premise = Premise
premise-hint = A few sentences to read aloud
pc = PC
pcs-to-claim = PCs to claim
pcs-are = Players each take one, or make their own. A relationship with an NPC still works when only some are taken.
leading-questions = Leading questions
questions-are = The table sees these before Act I.
for-the-gm = For the GM alone
private-notes = Private notes

# $act (String)
scene-ideas = Scene ideas for { $act }
face-down = Face down
face-down-is = Nobody sees it until you turn it up.
add-a-card = + Add

# $place (String)
add-to = Add to: { $place }
add-an-npc = Add an NPC
add-a-pc = Add a PC
card = Card
its-name = Name
paste-into-playset-how = Paste your notes as they are. You will see what the players would, before anything is added.
add-all-this = Add all this

# $count (Number)
pc-count =
    { $count ->
        [one] { $count } PC
       *[other] { $count } PCs
    }

# $count (Number)
npc-count =
    { $count ->
        [one] { $count } NPC
       *[other] { $count } NPCs
    }

# $title (String)
# $about (String)
# $secrets (Number)
playset-will-come = Playset: { $title } ({ $about } · { $secrets } face down)

# $count (Number)
import-playsets =
    { $count ->
        [one] Import { $count } playset
       *[other] Import { $count } playsets
    }

# $count (Number)
playsets-imported =
    { $count ->
        [one] Imported { $count } playset.
       *[other] Imported { $count } playsets.
    }

start-from-a-playset = Start from a playset
read-this-aloud = Read this aloud
choose-a-character = Tap a character to play them
any-card-can-change = Any card can be changed afterwards, and a character whom nobody takes stays out of the story.

# $pc (String)
play-as = Play { $pc }
your-name = Your name
or-make-your-own = Or make your own
ask-the-table = Ask the table
change-cards-first = See the board first
gms-cards = GM’s cards
gm-cards-close = These close by themselves when they are left alone.
turn-it-up = Turn it up
save-as-a-playset = Save as a playset
saved-as-a-playset = Saved. It is in Prep, on Home.
world-copied = This is a copy, for another table. The original is in All games.
plan-a-season = Plan a season
remove-last-episode = Remove the last one
last-change-was = The last rewording
fixed-a-typo = Fixed a typo
changed-the-facts = Changed the facts
typo-is = The story quotes a card as it stood at the time, with its typos put right.

ready-production = A ready production
productions-are = A title, an opening, parts and props. Use as much as you like. This is our own addition to the game.
the-production = The production
no-production = Make it all up instead
props = Props
