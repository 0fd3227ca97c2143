### The 21 results of Line?. Each has six wordings, one to a line, which all demand what its rule does.
### What a result does to the game is said apart, by the messages at the end.

# $who (String)
exit-low =
    Not so fast, { $who }. The house adores you. Stay on.
    { $who } reaches the door, and the audience groans. You can’t leave now.
    Someone in row C came only to see you, { $who }. Stay where you are.
    That applause is for you, { $who }, and it won’t stop. Your part goes on.
    { $who }, they are chanting your name. Turn round and keep acting.
    Flowers land at your feet, { $who }. Nobody walks out on that. Stay on.

# $who (String)
exit-mid =
    One last line, { $who }. Make it count, and then go.
    Stop in the doorway, { $who }. Give us one line to remember you by, and leave.
    Nobody leaves in silence, { $who }. One parting line, and off.
    You get the last word, { $who }. Say it, and sweep out.
    { $who }, your cab is waiting. There is time for one line before you go.
    Throw one line over your shoulder, { $who }, and don’t look back.

# $who (String)
exit-high =
    That really was your exit, { $who }. Off you go.
    For once it is the right door, { $who }. Leave by it.
    Perfect timing, { $who }. Go, while they still want more.
    Exit { $who }, pursued by nothing at all.
    The wings are clear, { $who }. Glide off.
    Your work here is done, { $who }. Go and find a headset.

# $who (String)
line-low =
    Silence from the wings. { $who }, say something. Anything. Now.
    The prompter is asleep, { $who }. Say the first thing in your head.
    That page of the script is missing. Speak anyway, { $who }, right now.
    The prompter shrugs. { $who }, open your mouth and see what comes out.
    No help is coming, { $who }. Whatever you say next is the line. Go.
    The prompter has brought the wrong play. Quick, { $who }, say something.

# $who (String)
# $helper (String)
line-mid =
    { $helper } may whisper a few words. { $who }, start your line with them.
    Psst! { $helper } may hiss the first words, and { $who } must begin with those.
    { $helper }, have you got the start of it? Whisper it, and { $who } must go on from there.
    Lean towards the wings, { $who }. If { $helper } whispers, that is how your line begins.
    { $helper } has found a corner of the page, and may whisper it. { $who }, start with that.
    Listen hard, { $who }. Whatever { $helper } whispers, your line opens with it.

# $who (String)
line-high =
    Huddle, everyone. Take a few minutes to work out { $who }’s line.
    Stop the play! The whole company has a few minutes to write { $who } a line.
    The audience can wait a few minutes. Everyone, what should { $who } say?
    Emergency meeting. Take a few minutes, all of you, and agree on { $who }’s line.
    { $who }’s next line will be written by committee. You all have a few minutes.
    Heads together, everybody. In a few minutes { $who } needs the perfect line.

# $who (String)
choice-low =
    Everyone is staring, { $who }. Creep back to your spot. It is still your line.
    It flops, { $who }, in total silence. Back to your place, and say your line.
    Somebody coughs. Everybody stares. Step back, { $who }: it is still your line.
    That looked better in your head, { $who }. Go back to where you were, and speak.
    It fails, with every eye on you. Return to your mark, { $who }. Your line is next.
    Let’s agree that never happened, { $who }. As you were, and it is still your line.

# $who (String)
# $helper (String)
choice-mid =
    This needed rehearsing, { $who }. { $helper }, fill the time until it’s done.
    { $who } is getting there, slowly. { $helper }, keep the house busy until then.
    It will work, { $who }, but not yet. { $helper }, cover until it does.
    Keep at it, { $who }. { $helper }, distract the audience until it’s finished.
    { $who } is stuck halfway. { $helper }, keep talking until it’s over.
    This is taking longer than { $who } thought. { $helper }, stall until it’s done.

# $who (String)
choice-high =
    It works, { $who }. Nobody knows why. Show us.
    You pull it off, { $who }, as if you had rehearsed. Let’s see it.
    The house gasps. It is perfect, { $who }. Do it.
    Go on, { $who }. Tonight you cannot miss.
    This is the bit that goes on the poster, { $who }. Show us how it goes.
    Against all advice, it is a triumph. Take the moment, { $who }.

# $who (String)
wait-low =
    The booth misses { $who }’s glare. Tech, do nothing for a few lines.
    { $who } glares, but the booth is doing a crossword. No Tech for a few lines.
    The booth has its headphones on, { $who }. Tech sits out the next few lines.
    A fine glare, { $who }, and nobody sees it. Tech, hands off for a few lines.
    The kettle has boiled in the booth, { $who }. For a few lines, Tech does nothing.
    { $who } is glaring at the wrong window. Tech, stay still for a few lines.

# $who (String)
wait-mid =
    { $who } is glaring at the booth. Would someone on Tech like to do something?
    That cough from { $who } was meant for you, Tech. Any one of you may step in.
    { $who } has now said the cue twice. Someone on Tech, your move.
    Tech, { $who } is looking straight at you. Who wants to take this one?
    { $who } taps a foot, and the booth stirs. One of you on Tech may act.
    One eyebrow from { $who } reaches the booth. Over to anyone on Tech.

# $who (String)
wait-high =
    Message received. Someone on Tech may act, and { $who } may suggest how.
    The booth can read your mind, { $who }. Suggest something, and one of them may try it.
    Tech snaps to attention. One of you may act. Any requests, { $who }?
    What a glare, { $who }. Drop a hint if you like, and anyone on Tech may step in.
    The booth is all ears, { $who }. Ask for something, and one of them may oblige.
    One look from { $who } is enough. Someone on Tech may act, and is open to ideas.

# $who (String)
cue-low =
    Wrong button, { $who }. Go and fix it.
    That was meant for a different play, { $who }. Off you go to mend it.
    It goes wrong, { $who }, and the knob comes off in your hand. Go and repair it.
    Someone has swapped the labels, { $who }. That will take a few minutes to fix.
    Oh dear, { $who }. That was not it. Fetch the toolbox and put it right.
    The cue misfires, and something smells hot. You have repairs to do, { $who }.

# $who (String)
cue-mid =
    Near enough, { $who }. Let’s have your cue.
    A little late, { $who }, but it will do. Run it.
    It works on the second thump, { $who }. Give us the effect.
    Not quite what the designer drew, { $who }, but it will pass. Go.
    The tape is holding, { $who }. Run your cue.
    Good enough for opening night, { $who }. Let the house have it.

# $who (String)
cue-high =
    Right on the beat, { $who }. Let’s have your cue.
    Perfect, { $who }. Give us the effect that the whole budget went on.
    Stand by, { $who }, and… go. It is flawless.
    Even the ushers look up. Run it, { $who }: it is dead on time.
    Every wire behaves at once, { $who }. Dazzle us.
    They give prizes for timing like that, { $who }. Let the house have it.

# $who (String)
direct-low =
    No, no, like this! { $who }, stride on and show them.
    Words fail you, { $who }. March on stage and do it yourself.
    { $who }, you can’t watch any more. Get out there and demonstrate.
    It is quicker to show them, { $who }. On you go. Yes, the audience can see you.
    You only meant to point, { $who }, but now you are in the light. Show them how.
    Must you do everything yourself, { $who }? You must. Walk on and show them.

# $who (String)
direct-mid =
    { $who }, tell the cast where to stand and how to feel. No answering back.
    Freeze, actors, and not a word. { $who } will give you a place and a mood.
    { $who } has notes: where you go, and what you feel. Cast, just nod.
    Move the actors about, { $who }, and name the mood. They may not argue.
    Quiet on stage! { $who }, put them in their places and set the tone.
    { $who } has had a vision. Cast, take your new spots and your new mood in silence.

# $who (String)
direct-high =
    { $who }, ask the cast what they want, and what this scene is for.
    Take a moment with the actors, { $who }. Who wants what, and why this scene?
    “But what is my motivation?” Talk it over with the cast, { $who }, and the scene’s point too.
    { $who }, gather the actors. Work out what they are after, and where the scene is going.
    Time for a deep chat, { $who }. What do these people want, and why are we watching?
    Pull up a chair, { $who }. Settle with the cast what each wants, and what the scene must do.

# $who (String)
enter-low =
    Not yet, { $who }. Something backstage needs doing first. Tell us what.
    One foot on stage, { $who }, and you are called back for a job. What is it?
    Someone hands you a mop, { $who }. What needs doing before you can go on?
    Your entrance must wait, { $who }. Only you can deal with this backstage. What is it?
    There is a crash behind the scenery. Go and see to it, { $who }, and tell us what fell.
    { $who }, you promised to do one thing before going on. Say what, and go and do it.

# $who (String)
# $helper (String)
enter-mid =
    Your cue comes early, { $who }. { $helper }, fill in with a line, and then { $who } is on.
    { $who } has only one shoe on. { $helper }, cover with a line, and then { $who } enters.
    The door sticks, { $who }. { $helper } covers with a line, and then you burst in.
    Your cue finds you mid-sandwich, { $who }. One line from { $helper }, and then you’re on.
    { $who } is in the wrong wing. { $helper }, buy time with a line. Then enter, { $who }.
    Where is { $who }? { $helper }, say one line to cover. Ah, here comes { $who } now.

# $who (String)
enter-high =
    You’re on, { $who }. Walk in as if you know why.
    Enter { $who }, at exactly the right moment.
    The door opens, and it’s { $who }! In you come.
    This is your scene, { $who }. Step into the light.
    The play has been waiting for you, { $who }. Come on.
    Right door, right hat, right play. You’re on, { $who }.

# $who (String)
stays-on-stage = { $who } stays on stage.

# $who (String)
goes-to-tech = { $who } moves to Tech.

# $who (String)
stays-on-tech = { $who } stays on Tech.

# $who (String)
goes-on-stage = { $who } is on stage now.

# $who (String)
must-fix = { $who } is fixing it, and taps the badge to roll again.

# $tech (List)
must-wait = { AND($tech) } cannot roll while waiting.

# $tech (List)
may-roll = { OR($tech) } may roll now.
nobody-is-free = Nobody on Tech is free, so carry on.
nobody-to-direct = The stage is empty, so this is for whoever comes on next.
anyone-may-help = Anyone else may do it instead.
say-the-cue = Say what the audience sees or hears.
say-the-misfire = Say what went off instead.
stage-gets-bonus = The next roll on stage gets +1.
tech-gets-bonus = The next roll on Tech gets +1.

# $effect (String)
meant-to-be = That was meant to be: { $effect }.

# $who (String)
direct-from-the-booth = No, no, like this! { $who }, show them from where you sit.
