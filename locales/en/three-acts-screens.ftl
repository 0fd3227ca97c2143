### The screens of Three Acts.

stays-true = Stays true
pinned = Pinned
the-scene-is-about-it = The scene is about it

# $card (String)
# $state (String)
card-with-state = { $card }. { $state }

# $names (String)
# $points (Number)
# $standing (String)
seat-with-points =
    { $points ->
        [one] { $names }, { $points } point. { $standing }
       *[other] { $names }, { $points } points. { $standing }
    }

# $names (String)
# $standing (String)
seat-before-deal = { $names }. { $standing }
find-a-card = Find a card
no-card-matches = No card matches.
stays-true-hint = An outlined card, such as an absolute. No outcome may make it false.
helps-hint = Tapped, and working for its side.
hurts-hint = Tapped, and working against its side, which earns 1.
pinned-hint = Act III must settle it, or the scene is about it.
what-the-marks-mean = What the marks mean

# $seat (String)
seat-can-call = { $seat }. Call a scene

# $name (String)
cards-of = { $name }’s cards
spotlight = Spotlight
in-it = In it
wall-is-for = The world, its rules and its NPCs go here.

# $count (Number)
all-cards =
    { $count ->
        [one] See its { $count } card
       *[other] See all { $count } cards
    }
the-board = The board
seats = Seats
ready-for-act-one = Ready for Act I?
well-built = Everyone has a concept and a tie, and there is someone to fight. Go.
thinly-built = You can start now. For the GM, this is where it is thin:

# $player (String)
name-character-of = Name { $player }’s character
deal-for-two = With two players, make it 3 each
begin-act-one = Deal, and begin Act I
retire-it = Retire it
top-up = Top up
reset = Reset
carry-over = Carry over
house-rules-are = The designer left these open. The first choice in each row is our ruling.
each-players-points = Each player’s points
one-for-each-player = One for each player
gm-budget = The GM’s budget for an Act
players-plus-two = Players + 2
at-a-new-act = At a new Act
who-pays-a-bid = Who pays a bid
everyone = Everyone
only-the-winner = Only the winner
pay-is = Losing bids cost too, which keeps bidding honest. If only the winner pays, bids run higher.
bids = Bids
called-aloud = Called aloud
sealed = Sealed
sealed-is = Sealed bids are made on phones, or the tablet is handed round, and all are shown at once. It is slower, and tenser.
slot-time-is = The bar will show the minutes left for each scene, and short cuts are offered if it will not fit.
we-must-finish-by = We must finish by
no-end-time = No end time
slot-has-passed = That time has already passed.

# $hours (Number)
# $minutes (Number)
slot-ends-in = That is { $hours } h { $minutes } min from now.

# $minutes (Number)
slot-ends-soon = That is { $minutes } min from now.

slot-overruns = At this rate it will not fit the slot.
skip-to-act-iii = Skip to Act III
end-the-episode-here = End the episode here

# $count (Number)
add-cards =
    { $count ->
        [one] Add { $count } card
       *[other] Add { $count } cards
    }

# $count (Number)
# $price (String)
add-cards-for =
    { $count ->
        [one] Add { $count } card ({ $price })
       *[other] Add { $count } cards ({ $price })
    }
paste-how = One card to a line. A line can start with Concept:, Trouble:, Absolute (niche):, World:, Rule: or NPC:. Markdown headings and spreadsheet rows work too.
the-list = The list
scan-again-later = Scan it again later for what is left out. Nothing comes in twice.
npcs = NPCs
here = Here
move-up = Move up

# $name (String)
move-up-named = Move up: { $name }
players-names = Players’ names
show-the-cast-to-phones = Show the cast to phones
newcomer-terms = Their cards are free until Act I begins. To write them, tap “Write cards first”.
latecomer-terms = They get this Act’s starting points, a scene to call, and their first aspect free.
a-latecomer = A latecomer
join = Join
bring-out = Bring out

# $number (Number)
this-episode = Episode { $number } (this one)
spotlight-is = Give each episode to one character’s story. A spotlight brings attention, and no bonus.
plan-another-episode = Plan another episode
on-this-device = On this device
next-episode = Next episode
next-episode-is-stale = The next episode is already under way, but this one has changed since that began. Beginning it again keeps both.
carry-on-with-it = Carry on with it
begin-it-again = Begin it again
seat = Seat
the-gms-name = The GM’s name

# $name (String)
# $points (Number)
has-points =
    { $points ->
        [one] { $name } has { $points } point
       *[other] { $name } has { $points } points
    }
take-a-point = Take a point
give-a-point = Give a point
pass-this-act = Pass this Act
or-your-own = Or your own
genre-hint = Regency heist, cosy horror…
decide-later = Decide later
big-question-how = After Act I, agree what this story is really asking. Then the GM makes it harder. Saying it aloud is enough.
the-gms-complication = The GM’s complication
framing-how = A few words each, if you like. They stay in view until the scene ends.
where-is-it = Where is it?
place-hint = The end of the pier, at dawn
what-do-you-want = What do you want?
want-hint = To get the ledger back
gm-notes-warning = Players, look away. These stay out of the log, the display, keepsakes and copies that you send.
show-gm-notes = I am the GM: show them
epilogues-how = Go round once more: one line each on what becomes of your character.
copy-this-world = Copy this world
reuse-world-is = A copy is a new story in this world, to play now. A playset waits in Prep, to be edited and run as often as you like.
reuse-world = Reuse this world

# $name (String)
epilogue-of = { $name }’s epilogue
which-genre = What kind of story is this?
genre-how = Decide together. It picks the suggestions, too.
players = Players
who-is-playing = Who is playing?
players-how = Everyone but the GM, in the order that they are sitting. Characters come next.
start-building = Start building
at-the-table = At the table
every-card = Every card
gms-notes = GM’s notes
slot-time = Slot time
this-story = This story
title-and-genre = Title and genre

# $name (String)
this-weeks-spotlight = This week’s spotlight: { $name }
who-came = Who came?
still-happy = Still happy with the lines and veils?
someone-new = Someone new
write-cards-first = Write cards first
season = Season
story-asks = You will be making up a story together, and it could go anywhere.

# $name (String)
hand-this-to = Hand this to { $name }
everyone-else-look-away = Everyone else, look away.

# $name (String)
i-am = I am { $name }
back = Back
reveal = Reveal
all-bids-are-in = All bids are in
put-tablet-back = Put the tablet back in the middle.

# $name (String)
what-do-you-bid = { $name }, what do you bid?
seal-it = Seal it
pick-a-number-first = Pick a number first.
how-to-call = Tap your name, or a card to call a scene about it.
gm-calls = GM calls
end-the-act = End the Act
name-the-big-question = Name the big question
short-of-time = Short of time

# $number (Number)
round-number = Round { $number }
next-turn = Next turn
first-name-your-character = First, name your character
pick-one-for-me = Pick one for me
nobody-open = Others can be offered ideas once they have a name and a card. Skip this for now.

# $number (Number)
prompt-number = Prompt { $number }

# $number (Number)
# $text (String)
numbered = { $number } · { $text }
tap-to-take-it = Tap to take it
another = Another
write = Write

# $card (String)
scene-about = It is about “{ $card }”.

# $name (String)
who-is-invited = { $name }, who is invited?
how-to-invite = Tap the names of any PCs and NPCs who are there.
called-by = Called by
start-the-scene = Start the scene
pass-instead = Pass instead
names-and-points = Names and points
call-a-scene-about-it = Call a scene about it
unpin = Unpin
pin = Pin it, to be settled

# $name (String)
is-outside-scene = { $name } is not in this scene

# $name (String)
is-in-scene = { $name } is in this scene
invite = Invite

# $points (Number)
crash =
    { $points ->
        [one] Crash ({ $points } point)
       *[other] Crash ({ $points } points)
    }
step-out-of-the-scene = Step out of the scene
call-a-scene-with-them = Call a scene with them
put-away = Put away

# $name (String)
adds-free = { $name } adds

# $name (String)
offers-free = { $name } offers

# $name (String)
# $points (Number)
adds-for =
    { $points ->
        [one] { $name } adds ({ $points } point)
       *[other] { $name } adds ({ $points } points)
    }

# $name (String)
# $points (Number)
offers-for =
    { $points ->
        [one] { $name } offers ({ $points } point)
       *[other] { $name } offers ({ $points } points)
    }
add-an-aspect = Add an aspect
written-by = Written by
about = About
paste-a-list = Paste a list
leave-it-blank-for-now = Leave it blank for now

# $points (Number)
leave-blank-for =
    { $points ->
        [one] Leave it blank for now ({ $points } point)
       *[other] Leave it blank for now ({ $points } points)
    }
how-it-stands = How it stands
drop-it = Drop it
share-the-outcome = Share the outcome
resolve = Resolve
bid-again = Bid again
take-sealed-bids = Take sealed bids

# $name (String)
side-of = { $name }’s side

# $name (String)
bid-of = { $name }’s bid
bid-more = Bid more

# $points (Number)
bid-points = Bid { $points }
the-tray = The tray
offer = Offer
accept = Accept
decline = Decline
later = Later
add-aspect = + Aspect
add-aspect-spoken = + Add an aspect

# $cards (List)
still-true = Still true afterwards: { AND($cards) }

# $count (Number)
still-true-marked = Still true afterwards: the { $count } cards that are tapped or outlined on the board.

# $question (String)
optional-line = { $question } One line, if you like
how-to-enter = Play it aloud. Tap a name to bring someone in.
outcome = Outcome
conflict = Conflict
end-the-scene = End the scene
set-the-scene = Set the scene
whose-tap-is-it = Whose tap is it?
stance-aloud = An aspect that is only said aloud counts too.
withdraw = Withdraw

# $name (String)
hand-card-to = Hand the card to { $name }

# $count (Number)
all-notes =
    { $count ->
        [one] See the { $count } note on the wall
       *[other] See all { $count } notes on the wall
    }

# $name (String)
npc-was-put-away = { $name } is put away. To bring them out, tap Menu and then Who’s here.

# $player (String)
card-is-theirs = It is { $player }’s
