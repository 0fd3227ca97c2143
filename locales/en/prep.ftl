### Playsets and productions.

# $people (Number)
# $cards (Number)
# $notes (Number)
playset-full = A playset has room for { $people } characters and { $cards } cards, of which { $notes } can be notes.
world-may-not-fit = This world is as large as a playset can be, so some of it may have been left out.

# $name (String)
playset-name-taken = There is already someone called { $name }.
playset-has-card = That card is already there.
playset-not-face-down = Only an NPC, an NPC’s card or a card about the world can be face down.
playset-too-large = It is larger than a playset’s limit of 200 KB.

# $mark (String)
playset-foreign = It is not a playset, because no line reads “{ $mark } 1”. You can still paste it into one: go to For hosts, and then Playsets.
playset-twice = A second playset begins here. Import them one at a time.

# $line (Number)
# $cause (String)
fault-on-line = Line { $line }: { $cause }

# $name (String)
character-of-that-name = { $name } (player’s character)
prepared-is-taken = That is on the table already.
log-claimed = Someone took a ready-made character.
log-turned-up = The GM revealed a card.

# $npc (String)
log-unmasked = The GM revealed a secret about { $npc }.
log-face-down = Something that is now face down again.

# $card (String)
log-typo = The change to “{ $card }” only fixed a typo.

# $card (String)
log-no-typo = The change to “{ $card }” changed the facts.

# $title (String)
log-production = The players are putting on { $title }.
log-no-production = The players will make it all up.

prep = Playsets
prep-is = A playset is a story for Three Acts that is ready to run, with its world and its characters. Run one of ours, or start a new one and paste in your notes.
your-playsets = Your playsets
ready-playsets = Ready to run
new-playset = New playset
untitled-playset = Untitled playset
run-this = Run this
make-it-mine = Copy to edit
copy-mark = copy
played-mark = as played
playset = Playset
playset-not-kept = This playset could not be stored. Save it as a file now, so that it is not lost.
playset-file-holds = A text file that anyone can read, change and import. It has the secrets and the notes too.
playset-is-for-the-gm = This page is for the GM alone. Every part is optional, and each change is saved as you make it.
premise = Premise
premise-hint = A few sentences to read aloud
pc = Character
pcs-to-claim = Characters for the players
pcs-are = Each player takes one, or makes their own. Some may go unplayed, so tie them to NPCs and not to each other.
leading-questions = Questions for the players
questions-are = The table sees these before Act I.
for-the-gm = For the GM alone
private-notes = Private notes

# $act (String)
scene-ideas = Scene ideas for { $act }
face-down = Face down
face-down-is = Nobody sees it until you reveal it.
add-a-card = + Add

# $place (String)
add-to = Add to: { $place }
add-an-npc = Add an NPC
add-a-pc = Add a character
card = Card
its-name = Name
paste-into-playset-how = Paste your notes as they are. Before anything is added, you can check what the players will see.
add-all-this = Add all this

# $count (Number)
pc-count =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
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

start-from-a-playset = Or play one that is ready
choose-a-character = Tap a character to play them.
any-card-can-change = You can change any card later. A character that nobody takes stays out of the story.

# $pc (String)
play-as = Play { $pc }
your-name = Your name
or-make-your-own = Or make your own character
ask-the-table = Questions to ask the table
change-cards-first = See the world first
gms-cards = GM’s cards
gm-cards-close = This closes by itself if nobody touches it.
turn-it-up = Reveal it
saved-as-a-playset = Saved. To play it, tap New story on Home.
plan-a-season = Plan a season
remove-last-episode = Remove the last one
last-change-was = The last change to this card
fixed-a-typo = Fixed a typo
changed-the-facts = Changed the facts
typo-is = The story quotes each card as it was at the time, but with its typos fixed.

ready-production = A ready-made play
productions-are = Each has a title, an opening, parts and props. Use as much of it as you like.
the-production = Parts and props
no-production = Make it all up instead
props = Props
