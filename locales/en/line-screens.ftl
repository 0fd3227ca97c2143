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
applaud = Read each of these out, and applaud.
stack-up = Bonuses add up
stacking-is = Two good cues in a row give the next actor +2, and not just +1. Choose this before the show starts.
a-few-minutes = When a result says “a few minutes”
countdown-is = A silent countdown runs for this long. It never stops you playing.
real-die = Use a real die
cue-board = Sounds and lights
cue-board-is = A Cue plays a real sound or light. On a low roll, it plays the wrong one.
a-prop = A prop
a-big-choice = A big choice
a-cue = A cue
a-misfire = A cue gone wrong
a-way-to-end = A way to end
an-opening = An opening
a-title = A title
pick-an-idea = Choose a kind of idea. Tap it again for another.
suggest-an-opening = Suggest an opening
write-ours-down = Write our own
lights-up-on = Lights up on:

# $number (Number)
line-number = Line { $number }
a-line-worth-keeping = A line worth keeping
quotes-are-for = You will get these back at the end, in the prompt book.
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
tap-a-name-to-roll = Tap a name to roll
no-turns = There are no turns. Keep playing, and roll when you forget your line, feel bold, or want to come on or go off.
on-tech = On Tech
give-me-an-idea = Give me an idea
write-a-line-down = Write a line down

# $name (String)
ask-hooks = { $name }, do any of these fit?

# $name (String)
ask-cue = { $name }, which cue?

# $name (String)
ask-face = { $name }, what did you roll?
say-it-aloud = Say it aloud
move-to-tech = Move to Tech
move-on-stage = Move on stage
resume-to-roll = I’m ready to roll again
tap-an-action-to-roll = Tap an action to roll
cue-is-light = light
cue-is-sound = sound
something-else = Something else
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
the-company-is-assembling = The players are getting ready.
tech-speaks-first = Someone on Tech speaks first
say-what-they-see = Say what the audience sees. Then start acting!
