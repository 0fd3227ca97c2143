### The mock review of a show, which is also read out at the curtain call. A critic is delighted with everyone.
### A message of six lines has six wordings. None says anything of a player that the record does not.

review = What the papers said
review-byline = ★★★★★ The Evening Prompter

# $title (String)
review-opening =
    I have seen “{ $title }” only once, and so, it turns out, has the cast.
    “{ $title }” is that rare play whose ending surprises even the people in it.
    They say that “{ $title }” was never rehearsed. I say, why tamper with it?
    I went in to “{ $title }” with no idea what would happen. I was among friends.
    Some plays are written. “{ $title }” simply broke out.
    No script could have held “{ $title }”, and none was asked to.

review-closing =
    Beg for a ticket. It closed tonight.
    It will never be performed again, as nobody can remember how.
    I laughed, I wept, I stopped taking notes.
    The author could not be found for comment, or at all.
    See it if you can, which you can’t.
    I have already asked for my seat back.

# $name (String)
# $line (String)
review-line =
    { $name } stopped the show with “{ $line }”
    The foyer is still quoting { $name }: “{ $line }”
    I shall be hearing { $name } for weeks: “{ $line }”
    No playwright could have improved on { $name }’s “{ $line }”
    The woman beside me wrote this down, from { $name }: “{ $line }”
    And who but { $name } could have given us “{ $line }”

# $name (String)
# $card (String)
review-card =
    { $name } was handed “{ $card }” and made it art.
    Given only “{ $card }”, { $name } worked wonders.
    The slip of paper said “{ $card }”. { $name } did the rest.
    Few would know what to do with “{ $card }”. { $name } knew.
    Drama schools will study what { $name } did with “{ $card }”.
    Only { $name } could make so much of “{ $card }”.

# $name (String)
review-presence =
    { $name } got through a whole opening night without once needing the die.
    { $name } left nothing to chance, and the company was the steadier for it.
    Every company needs someone as unflappable as { $name }.
    { $name } understands what so few do: the power of restraint.
    It would not have been the same evening without { $name }.
    While others trusted to luck, { $name } kept a cool head.

# $name (String)
praise-opener = { $name } faced the house first, which is the bravest job in theatre.

# $name (String)
praise-shame = { $name } looked an old embarrassment in the eye, and it blinked.

# $name (String)
praise-exit-low = { $name } tried to leave, and we simply would not allow it.

# $name (String)
praise-exit-mid = { $name } can do more with a parting line than most can with a speech.

# $name (String)
praise-exit-high = { $name } has the rarest gift on the stage: knowing when to go.

# $name (String)
praise-line-low = { $name } spoke with no prompt at all, and I believed every word.

# $name (String)
praise-line-mid = { $name } can build a whole speech on a whisper.

# $name (String)
praise-line-high = One line of { $name }’s took the entire company to write, and was worth it.

# $name (String)
praise-choice-low = { $name } dared greatly, and I would pay to see it go wrong again.

# $name (String)
praise-choice-mid = { $name } stuck with a bold idea until it gave in.

# $name (String)
praise-choice-high = { $name } took a risk that will be talked about for years.

# $name (String)
praise-wait-low = { $name } can hold a silence like nobody else.

# $name (String)
praise-wait-mid = { $name } ran the booth by eyebrow alone.

# $name (String)
praise-cue-low = { $name } gave us an effect that nobody saw coming, { $name } included.

# $name (String)
praise-cue-mid = { $name } kept the magic running, apparently with tape.

# $name (String)
praise-cue-high = { $name } hit a cue so exactly that I checked my watch.

# $name (String)
praise-direct-low = { $name } directs by example, in full view, and more should.

# $name (String)
praise-direct-mid = { $name } moved the actors about like a grandmaster.

# $name (String)
praise-direct-high = { $name } found out what the play was about, for which we are all grateful.

# $name (String)
praise-enter-low = { $name } gave up an entrance to do the job that nobody else saw.

# $name (String)
praise-enter-mid = { $name } kept us waiting, and was worth it.

# $name (String)
praise-enter-high = { $name } arrived like the plot itself.
