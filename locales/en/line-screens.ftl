### The screens of Line?.

bio = Bio
done = Done
take-it-home = Send to a phone
bring-them-back = Bring them back
leave-the-table = Leave the table
who-opens = First on stage

whos-here = Who’s here
a-latecomer-joins-on-tech = Add a latecomer, who starts on Tech
on-stage = On stage
tech = Tech

# $name (String)
bio-of = Bio: { $name }
leave = Leave

# $name (String)
leave-named = Leave: { $name }
come-back = Come back

# $name (String)
come-back-named = Come back: { $name }
stack-up = Bonuses add up
stacking-is = Two good cues in a row give the next actor +2, and not just +1. Choose this before the show starts.
a-few-minutes = When a result says “a few minutes”
countdown-is = A silent countdown runs for this long. It never stops you playing.
real-die = Use a real die
cue-board = Cue board
cue-board-is = The cue board’s sounds come out of this device.
a-prop = A prop
a-big-choice = A big choice
a-cue = A cue
a-misfire = A cue gone wrong
a-way-to-end = A way to end
an-opening = An opening
a-title = A title
lights-up-on = Lights up on:

# $number (Number)
line-number = Line { $number }
a-line-worth-keeping = A line worth keeping
quotes-are-for = It goes in the program, and may end up on a poster.
what-the-audience-sees = What the audience sees
names = Names
names-hint = Ana, Ben and Cy
names-are-enough = A name is enough: the app gives each performer a past, which they can change.
play-as-yourself = Play as yourself
invent-a-creative = Invent a performer
from-an-earlier-show = From an earlier show
scan-a-card = Scan a player’s code
yourself-how = Use your real name and your real disasters. School plays count. Only the name is needed.
join-the-company = Join the show

# $title (String)
add-last-seen-in = Add them, fresh from “{ $title }”
add-as-they-were = Add them as they were
nobody-earlier = There is nobody yet. Performers from other shows on this device will be listed here.
add-to-the-table = Add to the table
update-their-bio = Update their bio
add-as-another-player = Add as another player
roll = Roll
on-tech = On Tech
write-a-line-down = Write a line down

# $name (String)
ask-cue = { $name }, which cue?

# $name (String)
ask-face = { $name }, what did you roll?
say-it-aloud = Say it aloud
move-to-tech = Move to Tech
move-on-stage = Move on stage
resume-to-roll = I’m ready to roll again
cue-is-light = light
cue-is-sound = sound
show-asks = You will be acting out loud.
this-show = This show
house-rules = House rules
written-lines = Lines we wrote down
latest-result = Latest result
stage-empty = The stage is empty. Someone on Tech, come on!
booth-empty = Nobody is on Tech. An actor can Exit to get there.
opening-unwritten = “Lights up on: …”

# $setting (String)
opening-written = “Lights up on: { $setting }”
tech-speaks-first = Someone on Tech speaks first
say-what-they-see = Say what the audience sees, and start acting. To roll, tap your name.
what-would-help = What would help?
another = Another

# $name (String)
a-part-for = A part for { $name }
choose-a-part = Choose a part
deal-a-part = Deal me one
keep-that = Keep that
add-the-line = Add the line
who-said-it = Who said it?
write-the-scene = Write your own scene
this-scene = This scene
not-now = Not now

# $name (String)
when-it-feels-right = { $name }, if you like
job-is-optional = Do it whenever it feels right, or not at all.
did-it = Did it
rather-stay-on-tech = I’d rather stay on Tech
start-the-second-half = Start the second half
tick-what-fits = Tick any of these that fits, and then tap what you are trying to do.
cue-board-premise = Cue thunder, dawn and more
play-sounds = Play sounds
warm-up = Warm-up
warm-up-first = Warm up for two minutes
warm-up-is = Stay in your chairs. Anyone may say “pass”.
we-are-warm = We’re ready

# $name (String)
take-a-bow = { $name }, take a bow!

# $name (String)
best-line-of = What was { $name }’s best line or sound?
best-line-hint = Word for word. It goes on their poster.
your-best-line = Your best line
what-was-it-called = What was that play called?
read-the-program = Read the program
was-this-theirs = Or was it one of these?
how-did-it-end = How did it end?
in-one-sentence = One sentence, for the program
no-walk-ons = Of course. You will not be asked on stage.
