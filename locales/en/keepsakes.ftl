### Programs, stories and bibles.

# $act (String)
chart-deal = Start of { $act }

# $number (Number)
scene-number = Scene { $number }

# $act (String)
chart-end-of = End of { $act }
chart-now = Now
chart-final = At the end

# $number (Number)
# $place (String)
scene-at = Scene { $number } · { $place }

# $number (Number)
conflict-in-scene = A conflict in scene { $number }
points-appendix = Appendix: where the points went
the-parts = The parts
chart-after = After
chart-away = away

# $points (Number)
chart-key = Each solid bar is a scene, and each hollow one is the start of an Act. The tallest is { $points }.
points-by-scene = Points by scene
program-subtitle = Tonight only, and entirely from memory
the-company = The company
program-notice = The management regrets that nobody recalls rehearsing. Please silence your phones and your expectations.
book-subtitle = The prompt book, as it was really performed
the-performance = The performance

# $name (String)
book-opened-show = { $name } opened the show.

# $name (String)
book-arrived-stage-door = { $name } arrived at the stage door.

# $name (String)
book-slipped-out-theatre = { $name } slipped out of the theatre.

# $name (String)
book-came-back = { $name } came back.

# $name (String)
book-sent-on = { $name } was sent on.

# $name (String)
book-called-off = { $name } was called off.
book-curtain = Curtain.
curtain-call = Curtain call
the-cast = The cast
at-the-heart-of-it = At the heart of it
the-big-question = The big question
the-complication = The complication
to-be-settled = To be settled
threads = Threads
epilogues = Epilogues

# $name (String)
told-brought-in = { $name } was brought in.

# $name (String)
told-walked-in-uninvited = { $name } walked in uninvited.

# $name (String)
told-slipped-away = { $name } slipped away.

# $name (String)
told-came-into-story = { $name } came into the story.

# $npc (String)
told-npc = We heard of { $npc } for the first time.

# $owner (String)
# $card (String)
told-aspect = We learned something about { $owner }: “{ $card }”.

# $owner (String)
# $card (String)
told-secret = A secret came out about { $owner }: “{ $card }”.

# $owner (String)
# $from (String)
# $to (String)
told-changed = Something changed for { $owner }: “{ $from }” became “{ $to }”.

# $card (String)
told-retired = “{ $card }” no longer held.

# $name (String)
told-left-story = { $name } left the story.

# $name (String)
told-returned = { $name } came back.

# $name (String)
# $want (String)
told-want = { $name } wanted one thing: “{ $want }”.

# $want (String)
told-at-stake = At stake: “{ $want }”.

# $card (String)
told-about = It all turned on “{ $card }”.

# $people (List)
told-company = With { AND($people) }.

# $npc (String)
told-npc-came = Then there was { $npc }.

# $sides (List)
told-sides = That was between { AND($sides) }.
opposition-as-subject = The opposition
opposition = the opposition

# $sides (List)
told-conflict = It came to a head between { AND($sides) }.

# $side (String)
# $card (String)
told-helps = { $side } drew on “{ $card }”.

# $side (String)
# $card (String)
told-hurts = { $side } was tripped up by “{ $card }”.

# $side (String)
told-won-at-a-price = { $side } had the last word, at a price.

# $side (String)
told-won = { $side } had the last word.

# $sides (List)
told-shared = { AND($sides) } settled it between them.
the-series-bible = The series bible
everyone-else = Everyone else
the-world = The world
the-rules = The rules
the-wall = The setting
episodes = Episodes
cards-to-cut-out = Cards to cut out
cards = Cards

# $name (String)
spotlight-on = Spotlight on { $name }

# $number (Number)
episode-number = Episode { $number }

# $player (String)
played-by = played by { $player }
npc = NPC
save = Send or save
web-page = Web page
web-page-is = One HTML file that opens anywhere.
markdown = Markdown
markdown-is = Plain text, for notes and wikis.
this-game-has-no-such-page = This game has no such page.
back-to-the-game = Back to the game
program = Program
prompt-book = Prompt book
the-story = The story
series-bible = Series bible
index-cards = Index cards

# $game (String)
poster-credit = { $game } · played with Table Read
picture = Poster
points-chart = Show the points
in-your-own-words = In your own words

# $line (String)
correct-line = Correct: { $line }
correcting-is = Put any of these in your own words.
take-the-correction-back = Use the app’s words again

# $line (String)
take-back-correction-of = Use the app’s words again: { $line }
tap-a-pencil = Tap a ✎ to put that part in your own words.

# $number (Number)
other-episode-left-out = This device has two versions of Episode { $number }. The one that went further is used here.
game-master = game master
the-setting = The setting
the-full-record = The full record

# $words (String)
with-full-stop = { $words }.

# $words (String)
with-question-mark = { $words }?

# $number (Number)
twist-in-scene = A twist in scene { $number }

# $number (Number)
opening-of-scene = How scene { $number } opens

# $name (String)
montage-of = { $name }, in the montage

# $name (String)
told-glimpse = We caught a glimpse of { $name }.

# $name (String)
# $allies (List)
told-backed = { $name } had the help of { AND($allies) }.
on-the-page = Keep it on the page
poster-is-newer = This poster was made by a newer Table Read. Update the app on Home, and open the link again.
poster-is-damaged = This link is cut short or has been changed, so there is no poster in it. Scan the code again.

# $limit (Number)
poster-is-too-long = This link is too long to be a poster, which has { $limit } characters at most.

# $name (String)
take-yours-home = { $name }, take yours home
point-your-camera = Point your phone’s camera here.
whose-poster = Whose poster
your-poster = Your poster
share-the-picture = Share it
save-the-picture = Save the picture

# $name (String)
# $want (String)
page-want = { $name } has one aim: “{ $want }”.
the-answer = The answer

# $name (String)
# $allies (List)
page-allies = { $name } makes a stand with { AND($allies) }.

who-stood-together = Who stood together

# $name (String)
# $foe (String)
# $allies (List)
page-faced = { $name } leads { AND($allies) } against { $foe }.

# $want (String)
page-stakes = At stake: { $want }
start-from-these-words = Start from these words

# $name (String)
# $want (String)
page-wants = { $name } wants { $want }

new-card = A card that was added

# $number (Number)
has-no-line = Scene { $number } is left out until it has a line.

# $count (Number)
# $names (List)
# $foe (String)
page-sided =
    { $count ->
        [one] { AND($names) } sides with { $foe }.
       *[other] { AND($names) } side with { $foe }.
    }

# $names (List)
page-shared = { AND($names) } come to terms.

# $loser (String)
# $winner (String)
page-undone = { $loser } loses to { $winner }.

# $name (String)
# $beaten (List)
page-won = { $name } gets the better of { AND($beaten) }.

# A want that begins with this word can follow on in page-wants.
want-opening = to

# $name (String)
# $card (String)
page-learnt = Something comes out about { $name }: “{ $card }”.

# $name (String)
# $beaten (List)
page-too-much = { $name } proves too much for { AND($beaten) }.

# This and page-with-card take the place of a name at the start of page-undone, page-won or page-too-much.
# $clause (String)
page-clause = { $clause }, and

# $name (String)
# $card (String)
page-with-card = { $name } (“{ $card }”)

# Words that open a card only as what is said of its owner, so that a name can go before it. Any other card is quoted.
card-verbs = is was has had can cannot can’t won’t would must answers bears believes borrows builds carries commands did does draws drives drops falls fears feels fights finds fought freezes gave gets grew hates hears hides holds inherited keeps knows leaves loses loves makes means needs obeys owes owns reads saw sees shares sings sleeps smells speaks spends stole swore takes talks tells thinks took trusts turns wakes walks wants wears works writes
first-person = I I’m me my mine myself we us our ourselves

# $name (String)
notice-of = What the review says of { $name }
review-begins = How the review begins
review-ends = How the review ends
sound-and-lights = Sound, lights and effects
the-play = The play

# $line (String)
# $name (String)
said-by = “{ $line }” — { $name }

# $what (String)
left-off = Left off the page: { $what }
cards-to-hand-out = Cards to hand out
cards-to-hand-out-are = Offer a small job to anyone who is quiet. Bring the new scene after about five minutes, and the twist after twelve.
