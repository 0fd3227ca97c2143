### The results and log of Line?.

action-line = Line?
action-choice = Make A Choice
action-wait = Wait For Cue
action-exit = Exit
action-cue = Cue
action-direct = Direct
action-enter = Enter
premise-line = I’ve forgotten my line
premise-choice = Try something daring
premise-wait = Glare until Tech acts
premise-exit = Try to leave the stage
premise-cue = Run a sound or a light
premise-direct = Correct the actors
premise-enter = Try to get on stage
bio-name = Name
bio-pronouns = Pronouns
bio-appearance = Appearance
bio-job = Preferred Job
bio-production = Last Production
bio-shame = Most Embarrassing Stage Moment
debt-last-line = Owes a last line
debt-cover = On in a moment
debt-chore = Has a chore

# $name (String)
bonus-of-direct = { $name }’s direction

# $name (String)
bonus-of-wait = { $name }’s glare

# $name (String)
bonus-of-cue = { $name }’s cue
effect-thunder = Thunder
caption-thunder = Thunder rolls.
effect-doorbell = Doorbell
caption-doorbell = A doorbell rings.
effect-telephone = Telephone
caption-telephone = A telephone rings.
effect-applause = Applause
caption-applause = Applause breaks out.
effect-sting = Sting
caption-sting = A dramatic chord: dun, dun, dunnn.
effect-foghorn = Foghorn
caption-foghorn = A foghorn sounds.
effect-blackout = Blackout
caption-blackout = The stage goes black.
effect-dawn = Dawn
caption-dawn = Dawn breaks.
effect-moonlight = Moonlight
caption-moonlight = Moonlight floods the stage.
effect-inferno = Inferno
caption-inferno = The stage glows red as fire.

# $length (String)
log-house-stacking = House rules: bonuses add up, and countdowns run for { $length }.

# $length (String)
log-house-not-stacking = House rules: bonuses do not add up, and countdowns run for { $length }.

# $name (String)
log-joined-company = { $name } joined the company.

# $name (String)
log-uncast = { $name } was taken out of the program.

# $old (String)
# $new (String)
log-renamed = { $old } is now { $new }.

# $name (String)
log-bio-edited = { $name }’s bio was edited.

# $name (String)
log-left = { $name } left the table.

# $name (String)
log-back-on-tech = { $name } came back, on Tech.

# $name (String)
log-lights-up = Lights up, with { $name } on stage.

# $setting (String)
log-setting = Lights up on: { $setting }

# $account (String)
# $action (String)
# $sum (String)
# $value (String)
log-roll = { $account } ({ $action } · { $sum } · total { $value })

# $name (String)
log-resumed = { $name } is back at the controls.

# $name (String)
log-settled = { $name } has done what was asked.

# $name (String)
log-moved-on-stage = { $name } was moved on stage by the table.

# $name (String)
log-moved-to-tech = { $name } was moved to Tech by the table.

# $line (String)
log-quote = Written down: “{ $line }”
log-unquote = A written line was taken out.

# $line (String)
log-requote = A written line now reads: “{ $line }”
log-curtain = The curtain came down.
casting = Casting
mid-show = Mid-show
curtain-down = Curtain down
untitled-show = Untitled show
someone = Someone

# $who (String)
did-exit-low = { $who } tried to leave, but the house would not have it.

# $who (String)
did-exit-mid = { $who } delivered a parting line and left the stage.

# $who (String)
did-exit-high = { $who } made a clean exit.

# $who (String)
did-line-low = { $who } forgot a line, got no prompt, and spoke anyway.

# $who (String)
did-line-mid = { $who } forgot a line, and listened for a whisper.

# $who (String)
did-line-high = { $who } forgot a line, and the whole company huddled over it.

# $who (String)
did-choice-low = { $who } made a bold choice, and unmade it.

# $who (String)
did-choice-mid = { $who } made a bold choice that needed covering.

# $who (String)
did-choice-high = { $who } made a bold choice, and it worked.

# $who (String)
did-wait-low = { $who } glared at the booth to no effect.

# $who (String)
did-wait-mid = { $who } glared at the booth until it stirred.

# $who (String)
did-wait-high = { $who } gave the booth a look that it understood perfectly.

# $who (String)
did-cue-low = { $who } hit the wrong button and went off to fix it.

# $who (String)
did-cue-mid = { $who } fired a cue, more or less on time.

# $who (String)
did-cue-high = { $who } fired a cue right on the beat.

# $who (String)
did-direct-low = { $who } strode on to demonstrate, and stayed.

# $who (String)
did-direct-mid = { $who } gave notes to a silent cast.

# $who (String)
did-direct-high = { $who } got the cast talking about what it all meant.

# $who (String)
did-enter-low = { $who } was about to go on when a chore came up.

# $who (String)
did-enter-mid = { $who } came on late, under cover.

# $who (String)
did-enter-high = { $who } made an entrance.

# $modifier (String)
# $line (String)
modifier-for-line = { $modifier } for “{ $line }”

# $modifier (String)
# $field (String)
modifier-for-field = { $modifier } for { $field }

# $bonus (Number)
# $sources (String)
bonus-from = +{ $bonus } from { $sources }

# $face (String)
rolled = Rolled { $face }

# $bonus (Number)
# $sources (String)
bonus-waiting = +{ $bonus } next action · { $sources }
conference-over = Time is up. Let’s hear it.

# $name (String)
# $time (String)
conferring = Working out { $name }’s line · { $time }
waiting = Waiting
fixed = Fixed?

# $time (String)
fixing = Fixing · { $time }

# $name (String)
# $state (String)
badge-resume = { $name }: { $state }. Resume

# $name (String)
# $state (String)
badge-done = { $name }: { $state }. Done

# $name (String)
overruled-on-stage = The table has the last word: { $name } is on stage.

# $name (String)
overruled-on-tech = The table has the last word: { $name } is on Tech.

# $name (String)
overruled-away = { $name } has left the table. Play on.

# $minutes (Number)
minutes-in = { $minutes } min in

# $minutes (Number)
minutes-in-over = { $minutes } min in · time to find an ending
something-to-say = Something to say
a-small-job = A small job
a-twist = A twist
a-new-scene = A new scene
the-interval = The interval
find-an-ending = Find an ending

# $name (String)
log-opens-too = { $name } is on stage too.

# $card (String)
log-waved-away = Waved away: { $card }

# $name (String)
# $job (String)
log-job = { $name } did a small job: { $job }
log-pass = A small job was put back.
log-preference = The offers of small jobs were adjusted.
log-star = That moment was kept.

# $card (String)
log-star-card = Kept: { $card }

# $name (String)
log-credit = The line was { $name }’s.
log-no-credit = A written line is now nobody’s.
log-bows = The curtain call went on.
wants-opening = wants

# $want (String)
wants-it = wants { $want }

# $sum (String)
# $total (String)
sum-and-total = { $sum } · total { $total }
make-up-a-scene = Where are we now?
make-up-a-twist = What does nobody see coming?
make-up-an-ending = How does it all end?
scene-how = Who is in it? Anyone may come on or go off.
twist-how = It is true from now on. Somebody, find it out.
ending-how = That is one way. When it is over, tap Curtain call.
interval-how = Stretch, and tell each other what you have enjoyed so far.
interval-is-over = The bell is ringing. Places, please.
when-this-scene-is-done = When this scene is done
change-the-scene = Change the scene
halfway = Halfway
take-the-interval = Take the interval
when-you-are-ready = When you are ready
throw-in-a-twist = Throw in a twist
the-last-minutes = The last few minutes

# $minutes (Number)
first-half = First half · interval in { $minutes } min
first-half-over = First half · time for the interval

# $minutes (Number)
second-half = Second half · { $minutes } min left
the-company-is-assembling = The players are getting ready.

# $who (String)
did-direct-from-the-booth = { $who } demonstrated, from the booth.
