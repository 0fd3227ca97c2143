### Pasted notes, decks and names, and their preview.

paste-too-large = That is too much to paste at once: the limit is 200 KB. Paste a part of it.
not-utf8 = Some of its letters cannot be read. Save it as UTF-8 text, and try again.
kind-of-card = Kind of card
yes-hides-the-row = Yes means face down
yes-shows-the-row = Yes means face up
first-name = First name
last-name = Last name
leave-out = Leave out
columns-taken-for = What each column is
players-will-see = Players will see
only-you = Only you
to-be-added = Will be added
to-be-left-out = Left out

# $words (String)
field-stays = “{ $words }” stays, unless you tap this.
playset-line-unknown = This line does not belong in a playset.
tap-to-move = Tap any words to move them to the other list. Tap ▾ to say whose they are, split them or leave them out.

# $words (String)
move-row = Move: { $words }
what-is-this = What is this?
it-is-notes = Notes for a playset
it-is-cards = Cards for a deck
it-is-names = Names for a class
move-card-to = Move to

# $count (Number)
take-the-first = Take the first { $count }

# $count (Number)
paste-too-many = That has more than { $count } things in it. Paste a part of it.
tap-if-title = Everything under this is hidden from players. If it is only a title, tap it.
heading-is-no-card = This is only a heading, so it will not be a card.
whose-cards = Whose cards

# $count (Number)
more-rows = { $count } more…
split-into-sentences = Split into sentences

# $words (String)
tap-to-take-for = Tap to make it: { $words }
paste-notes = Paste notes
