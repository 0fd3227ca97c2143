### The labels and log of Three Acts.

concept = Concept
relationship = Relationship
trouble = Trouble
power = Power
absolute = Absolute
aspect = Fact
concept-hint = Who they are, in a phrase.
relationship-hint = Whom they love, owe or cannot forgive.
trouble-hint = What keeps getting them into trouble.
power-hint = What they can do that others cannot.
absolute-hint = Something that is always true in their speciality. Each character can have one.
aspect-hint = Anything that is true from now on.
world = World
rule = Rule

# $niche (String)
absolute-in = Absolute · { $niche }
blank-card = (blank)
helps = + Helps
no-tap = No card
hurts = − Hurts
act-one-name = Act I · Introduction
act-two-name = Act II · Rising Action
act-three-name = Act III · Conclusion
act-one-purpose = Show who everyone is and what they want. Start trouble; settle nothing.
act-two-purpose = Make things worse. Set people against each other, and make them pay for Act I.
act-three-purpose = Answer the big question. Stand together, and hold nothing back.
top-up-rule = At each new Act, players who are short get back up to their starting points. Anyone with more keeps them.
reset-rule = At each new Act, every player goes back to exactly their starting points.
carry-rule = Players keep what they have from Act to Act, and get no more.

# $count (Number)
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

# $points (String)
# $budget (String)
deal-rule = Each player starts with { $points }, and the GM with { $budget }.
usual-points = a point for each player
usual-budget = two more than there are players
open-all-pay = Bids are open, and everyone pays.
open-winner-pays = Bids are open, and only whoever decides pays.
sealed-all-pay = Bids are sealed, and everyone pays.
sealed-winner-pays = Bids are sealed, and only whoever decides pays.

# $count (Number)
# $sides (List)
decides =
    { $count ->
        [one] { AND($sides) } decides.
       *[other] { AND($sides) } decide together.
    }

# $side (String)
# $points (Number)
pays = { $side } pays { $points }

# $side (String)
# $points (Number)
earns = { $side } earns { $points }
no-points-move = Nobody pays anything.

# $payments (List)
payments = { AND($payments) }.

# $side (String)
# $points (Number)
side-bid = { $side } bid { $points }

# $bids (List)
bids-heard = { AND($bids) }.
scene-of-gm-alone = Meanwhile, out of everyone’s sight, the plot moved.

# $guests (List)
scene-of-gm = The plot caught up with { AND($guests) }.

# $caller (String)
scene-alone = We followed { $caller }, alone.

# $caller (String)
# $guests (List)
scene-with = { $caller } sought out { AND($guests) }.
no-opposition = Nobody stands in the players’ way yet.
bare-wall = There is nothing about the world yet.

# $count (Number)
blanks-left =
    { $count ->
        [one] { $count } blank card still to fill in.
       *[other] { $count } blank cards still to fill in.
    }

# $names (List)
no-concept = No Concept card yet for { AND($names) }.

# $names (List)
no-relationship = No Relationship card yet for { AND($names) }.
left-blank = (left blank)

# $rules (String)
log-house = House rules: { $rules }

# $genre (String)
log-genre = Genre: { $genre }
log-plan = The season was planned.

# $name (String)
log-joined-table = { $name } joined the table.

# $name (String)
log-unseated = { $name } was taken off the table.

# $name (String)
log-names = { $name }’s name was changed.

# $name (String)
log-gm = GM: { $name }

# $name (String)
log-back = { $name } came back.
log-turn-passed = The turn passed on.

# $writer (String)
# $npc (String)
log-npc = { $writer } named an NPC, { $npc }.

# $writer (String)
# $card (String)
# $owner (String)
log-added = { $writer } added “{ $card }” to { $owner }.

# $writer (String)
# $card (String)
# $owner (String)
log-added-for-a-point = { $writer } added “{ $card }” to { $owner }, for 1 point.

# $writer (String)
# $card (String)
# $owner (String)
log-offered = { $writer } offered “{ $card }” to { $owner }.

# $owner (String)
# $card (String)
# $writer (String)
log-accepted = { $owner } accepted “{ $card }” from { $writer }.

# $owner (String)
# $card (String)
# $writer (String)
log-accepted-for-a-point = { $owner } accepted “{ $card }” from { $writer }, for 1 point.

# $owner (String)
# $card (String)
log-declined = { $owner } declined “{ $card }”.

# $old (String)
# $new (String)
log-reworded = “{ $old }” now reads “{ $new }”.

# $card (String)
log-retired = “{ $card }” was put away.
log-begun = Act I began, and points were dealt.

# $caller (String)
log-called = { $caller } called a scene.

# $caller (String)
# $guests (List)
log-called-with = { $caller } called a scene with { AND($guests) }.

# $name (String)
log-invited = { $name } was invited in.

# $name (String)
log-crashed = { $name } joined the scene, for 1 point.

# $name (String)
log-stepped-out = { $name } left the scene.
log-scene-ended = The scene ended.

# $name (String)
log-passed = { $name } skipped their scene.

# $name (String)
log-given = { $name } was given a point by the table.

# $name (String)
log-taken = { $name } had a point taken by the table.

# $act (String)
log-act-began = { $act } began.
log-last-act-ended = Act III ended, and the episode with it.
log-skipped = The table skipped to Act III.
log-episode-ended = The table ended the episode.

# $sides (List)
log-conflict = A conflict began between { AND($sides) }.

# $name (String)
log-enlisted = { $name } joined the conflict.

# $name (String)
log-withdrew = { $name } left the conflict.

# $name (String)
log-sealed = { $name } sealed a bid.
log-unsent-bid = A sealed bid was left out of this copy.
log-dropped = The conflict was cancelled.

# $text (String)
log-recount = What happened: { $text }

# $text (String)
log-question = The big question: { $text }

# $text (String)
log-complication = The complication: { $text }
log-no-pins = Nothing is pinned.

# $text (String)
quoted = “{ $text }”

# $cards (List)
log-pinned = Pinned: { AND($cards) }.

# $name (String)
# $text (String)
log-epilogue = { $name }’s epilogue: { $text }

# $names (List)
log-seats = The seats now go round: { AND($names) }.

# $npc (String)
log-put-away = { $npc } was put away.

# $npc (String)
log-brought-out = { $npc } is back on the board.

# $place (String)
log-place = Where the scene is: { $place }

# $want (String)
log-want = What they want: { $want }

# $card (String)
log-about = It is about “{ $card }”.

# $npc (String)
log-npc-in = { $npc } is in the scene.

# $npc (String)
log-npc-out = { $npc } left the scene.
log-gathering = A conflict began.

# $npc (String)
log-stands-for = The GM plays { $npc } in this conflict.

# $name (String)
# $points (Number)
log-bid-called = { $name } bid { $points }.
previously = Previously…
building = Building
the-end = The end

# $number (Number)
# $stage (String)
episode-progress = Episode { $number } · { $stage }
untitled-story = Untitled story

# $genre (String)
genre-story = { $genre } story
log-gm-turn = It is the GM’s turn.

# $name (String)
log-turn = It is { $name }’s turn.

# $name (String)
log-no-tap = { $name } uses no card.

# $name (String)
# $card (String)
log-card-helps = { $name } used “{ $card }”, which helps.

# $name (String)
# $card (String)
log-card-hurts = { $name } used “{ $card }”, which hurts.

# $name (String)
log-helps = { $name } used a fact that helps.

# $name (String)
log-hurts = { $name } used a fact that hurts.

# $sides (List)
log-tied = { AND($sides) } are tied.
their-turn = Their turn
yet-to-call = Yet to call a scene
has-called = Had a scene
passed = Skipped
in-scene = In the scene
not-in-it = Elsewhere
away = Away
too-few-players = A story needs at least two players, besides the game master.

# $points (Number)
# $budget (Number)
deal =
    { $points ->
        [one] Each player is dealt { $points } point, and the GM { $budget }.
       *[other] Each player is dealt { $points } points, and the GM { $budget }.
    }
gm-turn = The GM’s turn

# $name (String)
turn-of = { $name }’s turn

# $kind (String)
prompt-own = Your { $kind }
prompt-rule = A rule of the world

# $name (String)
prompt-offer = An offer for { $name }
prompt-other = Someone else’s character
an-antagonist = Suggest an antagonist
prompt-bystander = Someone else in the story
who-is-at-odds = Who disagrees?
gather-advice = Say what you want. Then tap the card that you use, or your face to use none.

# $name (String)
who-opposes = Who is against { $name }?
bids-are-being-sealed = Bids are being sealed.

# $sides (List)
level = { AND($sides) } are tied.

level-advice = Bid higher, or decide together.
sealed-advice = Each side bids in secret, and all the bids are shown at once.

# $stance (String)
# $points (Number)
side-has-bid = { $stance } · bid { $points }

# $card (String)
# $owner (String)
card-of = “{ $card }” ({ $owner })
will-be-offered = Will be offered
already-here = Already here

# $name (String)
left-out-no-pc = Left out: { $name } is not at the table yet.

# $reason (String)
left-out = Left out: { $reason }

# $name (String)
# $points (Number)
intake-cost =
    { $points ->
        [one] This costs { $name } { $points } point.
       *[other] This costs { $name } { $points } points.
    }
everyone-has-had-a-scene = Everyone has had a scene
finale-next = One scene is left: the finale
who-calls-the-next-scene = Who calls the next scene?

# $name (String)
scene-of = { $name }’s scene

# $names (List)
scene-company = With { AND($names) }
what-happened-in-that-scene = What happened in that scene?
how-did-it-come-out = How did it come out?
slot-is-over = Your time is up

# $scenes (Number)
pace-too-fast =
    { $scenes ->
        [one] { $scenes } scene left · under a minute
       *[other] { $scenes } scenes left in all · under a minute each
    }

# $scenes (Number)
# $minutes (Number)
pace =
    { $scenes ->
        [one] { $scenes } scene left · about { $minutes } min
       *[other] { $scenes } scenes left in all · { $minutes } min each
    }

# $scenes (Number)
scenes-left =
    { $scenes ->
        [one] { $scenes } scene left in this Act
       *[other] { $scenes } scenes left in this Act
    }

# $act (String)
end-act = End { $act }

house-settled = Act I has begun, so these cannot change until the next episode.
a-new-npc = A new NPC
everyone-has-a-spotlight = Everyone has a spotlight.

# $names (List)
no-spotlight = No spotlight yet: { AND($names) }.

# $name (String)
offer-advice = { $name }, you can say no, but yes often makes a better story.

# $name (String)
# $points (Number)
offer-price =
    { $points ->
        [one] It costs { $name } { $points } point if you accept.
       *[other] It costs { $name } { $points } points if you accept.
    }

# $count (Number)
offers-waiting =
    { $count ->
        [one] { $count } more is waiting.
       *[other] { $count } more are waiting.
    }

# $writer (String)
# $owner (String)
# $kind (String)
offer-label = { $writer } offers { $owner } · { $kind }

# $owner (String)
# $kind (String)
card-heading = { $owner } · { $kind }

# $place (String)
note-place = Where: { $place }

# $want (String)
note-want = Wants: { $want }

# $way (String)
log-way = The table chose how to make its world: { $way }.
log-prompt-skipped = A question was skipped.

# $name (String)
# $short (String)
log-short-name = { $name } goes by { $short }.

# $card (String)
# $owner (String)
log-transferred = “{ $card }” was moved to { $owner }.
log-played-on = The table played on.

# $twist (String)
log-twist = A twist: { $twist }
log-break = The table took a break.
log-paired = From now on, each scene counts for two people.
log-unpaired = From now on, everyone has a scene of their own again.
log-montage = The rest of this Act became a montage.

# $name (String)
# $sentence (String)
log-glimpse = { $name }, in the montage: { $sentence }
log-ending-went-on = The ending went on round the table.

# $name (String)
# $side (String)
log-backed = { $name } backed { $side }.
allies-rule = Anyone else in the scene can back a side that is bidding, for 1 point.
act-one-part = Introduction
act-two-part = Rising action
act-three-part = Conclusion
way-quick = Quick
way-round = Round the table
way-phones = On phones
way-paper = On paper
backing = Backing
pick-name = What is your character called?

# $name (String)
pick-concept = Who is { $name }?

# $name (String)
pick-trouble = What gets { $name } into trouble?

# $name (String)
pick-power = What is { $name } good at?

# $name (String)
# $other (String)
pick-tie = What is between { $name } and { $other }?
pick-fact = What is true of this world?
pick-antagonist = Who stands in their way?
someone-else = Someone else
an-enemy = An enemy
a-bystander = A bystander

# $name (String)
is-ahead = { $name } is ahead.

# $winner (Number)
# $loser (Number)
score = { $winner } against { $loser }

# $count (Number)
# $names (List)
tell-us =
    { $count ->
        [one] { AND($names) }, tell us how it goes.
       *[other] { AND($names) }, tell us together how it goes.
    }

# $count (Number)
# $names (List)
earn-a-point =
    { $count ->
        [one] { AND($names) } earns a point.
       *[other] { AND($names) } each earn a point.
    }

# $name (String)
# $points (Number)
back-side = Back { $name }, for { $points }

# $names (List)
backed-by = backed by { AND($names) }

# $part (String)
# $minutes (Number)
act-kicker =
    { $minutes ->
        [one] { $part } · about { $minutes } minute
       *[other] { $part } · about { $minutes } minutes
    }
points-are-dealt = These are your points.
points-are-topped-up = Points are topped up.
points-are-reset = Points are dealt afresh.
points-are-kept = You keep the points that you have.

# $minutes (Number)
take-a-break = Take a break of { $minutes } min
break-is-over = The break is over

# $minutes (Number)
back-in = Back in { $minutes } min, or when you like.

# $name (String)
glimpse-of = { $name }, in one sentence: what do we see?
the-finale = The finale
meanwhile = Meanwhile, somewhere else

# $name (String)
alone = { $name }, alone

# $round (Number)
# $rounds (Number)
round-of = Round { $round } of { $rounds }
time-to-begin = Time to begin Act I

# $minutes (Number)
minutes-left = { $minutes } min left

# $minutes (Number)
plan-building = { $minutes } min to make the world

# $minutes (Number)
plan-break = A break of { $minutes } min before Act II

# $name (String)
what-becomes-of = What becomes of { $name }?

# $name (String)
favourite-moment = { $name }, what was your favourite moment?
what-is-it-called = What is this story called?

# $name (String)
# $points (Number)
all-back = All back { $name }, for { $points } each
pick-second-antagonist = Who else is against them?

# $count (Number)
many-level = { $count } sides are tied.

# $name (String)
tell-us-with-allies = { $name } and allies, tell us how it goes.
gather-a-crowd = One of you leads each side. Say what you want, and tap a card or your face. The rest can back a bid.
that-was-the-last-scene = That was the last scene

# $cards (List)
to-settle = To settle: { AND($cards) }.
what-is-the-answer = Everyone, what is the answer?
how-did-it-all-end = How did it all end?

# $cards (List)
say-how-settled = Say aloud how each of these was settled: { AND($cards) }.

# $name (String)
# $card (String)
log-helped = { $name } backed their side with “{ $card }”.

gather-for-the-finale = The GM taps a card, and so does whoever leads. The others come next.

# $points (Number)
tap-to-back = Tap a card to back them, for { $points }.
tap-to-flip = If the red card should help, tap it again.

# $count (Number)
backed-by-many =
    { $count ->
        [one] backed by { $count } ally
       *[other] backed by { $count } allies
    }
finale-purpose = Everyone is here. Say where you are, and what is at stake.

# $name (String)
finale-against = { $name } is waiting. Say where you meet, and what is at stake.
bid-advice = Bid points. Win or lose, you pay.
backing-advice = To back a side, tap your face.
what-happened-after-that = After the conflict, what happened?

# $name (String)
wins-with-no-bid = { $name } wins, with no bids.
helping-wins = A card that helps beats no card.
hurting-loses = A card that hurts loses.

# $act (String)
end-act-early = End { $act } early
on-to-the-ending = On to the ending

