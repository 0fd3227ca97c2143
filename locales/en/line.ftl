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
debt-cover = Needs someone to fill in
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
exit-low = Not so fast, { $who }. The house adores you, and your part goes on.

# $who (String)
exit-mid = One last line, { $who }. Make it count, then get to the booth.

# $who (String)
exit-high = That really was your exit, { $who }. Off you go, and grab a headset.

# $who (String)
line-low = Silence from the wings. { $who }, say something. Anything. Now.

# $prompter (String)
# $who (String)
line-mid = { $prompter } may whisper the first few words. { $who }, you must start with them.

# $who (String)
line-high = Huddle, everyone. You have a few minutes to work out { $who }’s line.

# $who (String)
choice-low = Everyone is staring, { $who }. Creep back to your spot. It is still your line.

# $who (String)
# $cover (String)
choice-mid = This needed rehearsing, { $who }. { $cover }, fill the time until it’s done.

# $who (String)
choice-high = It works, { $who }. Nobody knows why. Show us.

# $who (String)
wait-low-nobody = { $who } glares at the booth, and nobody is there to see it. Carry on.

# $who (String)
wait-low-fixing = { $who } glares at the booth, where everyone is too busy fixing to see it. Carry on.

# $who (String)
# $tech (List)
wait-low = The booth misses { $who }’s glare. { AND($tech) }: do nothing for a few lines.

# $who (String)
wait-low-many = The booth misses { $who }’s glare. Everyone on Tech: do nothing for a few lines.

# $who (String)
wait-mid-nobody = A fine glare, { $who }. Whoever reaches the controls first may take an action.

# $who (String)
# $tech (List)
wait-mid = { $who } is glaring at the booth. { OR($tech) }: take an action, would you?

# $who (String)
wait-mid-many = { $who } is glaring at the booth. Anyone on Tech: take an action, would you?

# $who (String)
wait-high-nobody = What a glare, { $who }. The next Tech action is at +1, and you may suggest it.

# $tech (List)
# $who (String)
wait-high = Message received. { OR($tech) }: take an action at +1. { $who } may suggest which.

# $who (String)
wait-high-many = Message received. Anyone on Tech: take an action at +1. { $who } may suggest which.

# $who (String)
cue-low-board = Wrong button, { $who }. Go and fix it. Cast, that was meant to happen.

# $who (String)
cue-low = That was not the button, { $who }. Say what went off instead, then go and fix it.

# $who (String)
cue-mid = Near enough, { $who }. Tell us what the house sees and hears.

# $who (String)
cue-high = Right on the beat, { $who }. Describe it. The next action on stage gets +1.

# $who (String)
direct-low = No, no, like this! { $who }, stride on and show them. You are on stage now.

# $who (String)
direct-mid-nobody = { $who }, tell the empty stage where to stand and how to feel. No answering back.

# $who (String)
# $actors (List)
direct-mid = { $who }, tell { AND($actors) } where to stand and how to feel. No answering back.

# $who (String)
direct-mid-many = { $who }, tell the cast where to stand and how to feel. No answering back.

# $who (String)
direct-high-nobody = { $who }, ask the empty stage what they want and what the scene is for. Next action on stage: +1.

# $who (String)
# $actors (List)
direct-high = { $who }, ask { AND($actors) } what they want and what the scene is for. Next action on stage: +1.

# $who (String)
direct-high-many = { $who }, ask the cast what they want and what the scene is for. Next action on stage: +1.

# $who (String)
enter-low = Not yet, { $who }. Something backstage needs doing first. Tell us what.

# $who (String)
# $cover (String)
enter-mid = { $who } is not ready. { $cover }, fill in with a line. Then on you go, { $who }.

# $who (String)
enter-high = You’re on, { $who }. Walk in as if you know why.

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
# $action (String)
# $value (String)
roll-label = { $name } · { $action } · total { $value }

# $name (String)
overruled-on-stage = The table has the last word: { $name } is on stage.

# $name (String)
overruled-on-tech = The table has the last word: { $name } is on Tech.

# $name (String)
overruled-away = { $name } has left the table. Play on.

# $minutes (Number)
minutes-in = { $minutes } min in

# $minutes (Number)
minutes-in-nearly = { $minutes } min in · nearly an hour: look for an ending

# $minutes (Number)
minutes-in-over = { $minutes } min in · time to find an ending
