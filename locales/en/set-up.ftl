### Choosing a story, and setting up either game.

choose-a-story = Choose a story
choose-another-story = Choose another story
our-own-genre = Our own
how-long = How long have you got?

# $count (Number)
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
explain-it = Explain it to the table
opens-with = Also on stage
nobody = Nobody
other-ways-to-join = Other ways to add someone
play-as-yourself-is = Write down your own real disasters.
invent-a-creative-is = The app makes up a name and a past.
from-an-earlier-show-is = Bring back a performer who has played here before.
content-notes = Content notes
content-notes-hint = What players should know is in it

# $subjects (String)
has-content = Contains: { $subjects }
playset-length = Length
length-unsaid = Not given

## Subjects that a table can tick as off limits

subject-sex = Sex
subject-gore = Gore
subject-suicide = Suicide
subject-bigotry = Bigotry
subject-children = Harm to children
subject-animals = Harm to animals
subject-illness = Illness
subject-spiders = Spiders
only-the-tablet-unticks = That stays off limits. Only the tablet can take it off the list.

## Emblems and covers

emblem = Emblem
emblem-taken = Someone else at the table has that emblem.
colour = Colour
emblem-and-colour = Emblem and colour

# $number (Number)
emblem-number = Emblem { $number }

# $name (String)
another-emblem-for = Another emblem for { $name }

# $name (String)
log-look = { $name } chose a new emblem or colour.
log-cover = The story has a new cover.

# $words (String)
no-such-cover = “{ $words }” is not a cover. Write a colour and then an emblem, in English, such as “teal galleon”.
cover-needs-a-genre = Only a genre of your own can have a cover. Put [genre] and its name above this.
colour-orange = Orange
colour-violet = Violet
colour-green = Green
colour-sky = Sky blue
colour-pink = Pink
colour-gold = Gold
colour-teal = Teal
colour-blue = Blue
colour-red = Red
colour-lime = Lime
colour-purple = Purple
colour-grey = Grey
