### Help for someone who is stuck, the display, rehearsals and the printed kit.

stuck = Stuck?
part = Part
who-are-you-playing = Who are you playing?
part-hint = A nervous inspector
what-do-they-want = What do they want?
part-want-hint = to leave before dark

# $part (String)
# $want (String)
part-and-want = { $part }, who wants { $want }

# $want (String)
want-alone = Someone who wants { $want }

# $name (String)
# $part (String)
is-playing = { $name } plays: { $part }

# $name (String)
log-no-part = { $name } has no part now.

# $minutes (Number)
log-length = The show is to last { $minutes } minutes.
log-no-length = The show has no set length.
no-set-length = No limit
length-is = Cards will suggest changes of scene, a twist and an ending. They never stop the show.

# $minutes (Number)
minutes-long = { $minutes } min

# $name (String)
part-needs-stage = { $name } is not on stage, and so has no part.
odd-length = A show can be set to last from 1 minute to 10 hours.

band-low = Low (1 or less)
band-mid = Mid (2–3)
band-high = High (4 or more)
purpose-line = get a prompt
purpose-choice = be daring
purpose-wait = scowl at Tech
purpose-exit = go off
purpose-cue = run an effect
purpose-direct = correct the actors
purpose-enter = go on
brief-line-low = Nobody helps. Say something at once.
brief-line-mid = Start with any words whispered to you.
brief-line-high = Everyone takes a few minutes to work it out.
brief-choice-low = It flops. Step back. It is still your line.
brief-choice-mid = Someone fills the time until you finish.
brief-choice-high = You pull it off.
brief-wait-low = Tech waits for a few lines.
brief-wait-mid = One Tech player may act.
brief-wait-high = One Tech player may act, at +1.
brief-exit-low = They love you. Stay on.
brief-exit-mid = A last line, then join Tech.
brief-exit-high = Join Tech.
brief-cue-low = It goes wrong. Spend a few minutes fixing it.
brief-cue-mid = It will do.
brief-cue-high = The next action on stage gets +1.
brief-direct-low = You march on stage, and stay there.
brief-direct-mid = Tell the actors where to stand and how to feel.
brief-direct-high = Discuss the scene. The next action on stage gets +1.
brief-enter-low = You have a backstage chore to do first. Stay on Tech.
brief-enter-mid = Someone fills in with a line, and then you are on.
brief-enter-high = You are on.
how-to-roll = How to roll
rolling-in-brief = There are no turns. Choose an action for where you are, and roll one die. Add 1 if your Preferred Job fits, and 1 if your Last Production does. Take 1 off if your Most Embarrassing Stage Moment does.
the-actions = The actions
on-the-display = Put something on the TV
a-rule = A rule
a-countdown = A countdown
an-idea = An idea
an-idea-hint = Everyone must whisper
take-it-down = Take it down
time-is-up = Time is up

# $what (String)
display-shows = The TV shows: { $what }

learn = Learn in 5 minutes
the-coach = Your guide
next = Next
skip = Skip
skip-this-step = Skip this step
restart = Start again
back-to-the-script = Back to the lesson

# $step (Number)
# $steps (Number)
rehearsal-step = Practice · { $step } of { $steps }

# $sentence (String)
rehearsal-detour = No harm done. { $sentence }
rehearsal-astray = That is fine in a real game, but it is not in this lesson. Try anything you like, and then come back.
not-in-a-rehearsal = This is only practice, so it is not saved.

printed-kit = Print a kit
kit-is = This is all that you need to play with no tablet, on A4 or Letter. To print a game that you have started, open its menu and tap Take home.
what-to-print = What to print
choose-something-to-print = Choose something to print.
rules-sheet = Rules sheet
blank-bios = Blank bios
bios-are = One each. Be yourself, or make someone up.
blank-cards = Blank cards
blank-pcs = Characters
pcs-how = One each. Write a fact on each line.
blank-wall = NPCs and the world
world-or-rule = About the world, or one of its rules
tracker = Tracker
line-tracker-how = Put a coin under On stage or Tech for each person, and a coin below for each +1 that is waiting.
story-tracker-how = Keep points as coins or a tally. Tick an Act when that person has called a scene, or passed. The GM has a row too.
waiting-or-fixing = Waiting or fixing
bonus-on-stage = Bonus for the next action on stage
bonus-on-tech = Bonus for the next action on Tech
points-held = Points
scene-this-act = A scene in this Act
conflicts-in-brief = In a conflict, each side may use one card. A card that helps beats no card, and no card beats a card that hurts. A card that hurts earns a point. Tied sides bid, and the highest bid decides. It costs 1 point to join a scene uninvited, or to add a card.
pause-card = Pause card
pause-card-how = Touch this card, or hold it up, and the game stops. You need give no reason.
pause-card-then = Agree what to leave out or change, and carry on when everyone is ready.
pause-card-credit = This is an X-Card, which is by John Stavropoulos.

# $subjects (String)
lines-on-paper = Off limits: { $subjects }

# $subjects (String)
veils-on-paper = Off screen: { $subjects }
pause-on-paper = Anyone may say “Pause” to take something out of the game, and need not say why.
table-sign = Table sign
sign-for-line = It is opening night, and nobody remembers rehearsing.
sign-for-three-acts = Invent a world together, then bid for how it ends.
players-wanted = Players wanted. No experience needed.
scan-to-play = Scan for the app. It is free, and works offline.
sign-has-no-code = The sign’s code could not be drawn, so it has only the address. Reload to try again.
creatives-sheets = A sheet for each performer
pcs-sheets = A sheet for each character
where-things-stand = Where things stand
gms-page = The GM’s page
gms-page-with-secrets = The GM’s page, with secrets
gms-page-is-alone = This is for the GM alone, so it prints by itself.
no-playset-to-print = That playset is empty, or could not be read on this device, so there is nothing of it to print.
no-secrets = There are no secrets, ideas or notes yet.
for-a-class = Line? for a class

# $most (Number)
class-is = Paste up to { $most } names. They are split into groups, and each group gets a page with its performers, an opening and the rules. The list stays on this device, and is not in a backup.
most-in-a-company = Largest group
lesson-plan = Lesson plan

# $number (Number)
company-number = Group { $number }
open-as-a-show = Open as a show
deal-again = Deal again

# $people (Number)
swap-how =
    { $people ->
        [one] One person so far.
       *[other] { $people } people. Tap two to swap them, or one to take them out.
    }

# $names (String)
listed-twice = Listed more than once: { $names }
class-limits-are = The app leaves out any bio or opening that mentions one of these. It goes only by the words, so read the pages before you hand them out.

# $name (String)
swap-with = Tap someone to swap with { $name }.

# $name (String)
# $part (String)
book-played = { $name } played “{ $part }”.
