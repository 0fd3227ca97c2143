### Phone cards, pasted lists and QR codes.

code-foreign = That is not a Table Read card.

# $format (String)
code-newer = That card is from a newer Table Read (card format { $format }). Update this app.
code-damaged = That code is damaged or cut short. Show it or copy it again.
code-unknown = That card holds something that this version does not know. Update this app.

# $limit (String)
code-oversized = That card is too large: the limit is { $limit } codes, or 64 KB as text.

# $kind (String)
# $name (String)
# $text (String)
card-for-pc = { $kind } for { $name }: { $text }

# $name (String)
card-of-npc-name = NPC { $name }

# $name (String)
# $text (String)
card-of-npc = NPC { $name }: { $text }
unnamed-character = A character

# $pc (String)
# $player (String)
character-played-by = { $pc }, played by { $player }
kind = Kind
someone-here = someone here
npc-aspect-hint = Something that is true of them. You can leave it blank.
world-hint = Something that is true of the world.
rules-hint = How things work here, with no exceptions.
npcs-name = NPC’s name
niche = Speciality
niche-hint = Their speciality: locks, duels, flying…

# $question (String)
aid-question = Try answering this. { $question }

# $card (String)
# $meaning (String)
aid-upright = { $card }, upright. { $meaning }

# $card (String)
# $meaning (String)
aid-reversed = { $card }, reversed. { $meaning }
ask-me-a-question = Ask me a question
draw-a-tarot-card = Draw a tarot card
looks = Looks
job = Job
last-in = Last seen in
once = Worst moment
appearance-hint = What the audience notices first
job-hint = Adds 1 to a roll when it fits
production-hint = Adds 1 to a roll when it fits
shame-hint = Takes 1 off when it fits, which is funnier
scan-cast-how = On each phone, tap Join a table, then Write my character, then Scan a code.
scan-card-how = On the other device, open Table Read and scan this. In a game, that is under Menu, then Phones and TV.
get-the-app = Write characters on phones
get-the-app-how = Point a phone’s camera at this. The phone needs the internet once, to get the app, and never again.

# $number (Number)
# $count (Number)
code-number = Code { $number } of { $count }
next-code = Next code
copy-by-hand = Select the text, and copy it.
as-text = As text
aim-camera = Hold the code up to the camera.
camera = Camera
other-camera = Other camera
try-the-camera-again = Try the camera again
choose-a-photo = Choose a photo
or-paste-the-card-as-text = Or paste the card as text
read = Read it
camera-refused = This browser was not allowed to use the camera. Choose a photo of the code, or paste the card as text.
camera-missing = No camera is available. Choose a photo of the code, or paste the card as text.
that-file-is-not-a-picture = That file is not a picture.
no-code-in-photo = There is no code that can be read in that photo. Try one that is closer and sharper.

# $number (Number)
# $count (Number)
show-next-code = Got it. Now show code { $number } of { $count }.

# $name (String)
card-read = Read: { $name }
name-your-character-first = Name your character first.
any = Any
me = Me
an-npc = An NPC
another-pc = Another character
characters-name = Character’s name
players-name = Player’s name
optional = Optional
genre-of-the-suggestions = Genre of the suggestions
genre = Genre
a-card-about = A card about
whose-character = Whose character?
whose-character-hint = Type their name, or scan who is at the table
add-to-my-card = Add to my card
show-my-code = Show my code
start-afresh = Start again
for-game = Game
scan-a-code = Scan a code
my-cards = My cards
invent-all-of-it = Invent all of it
show = Show

# $name (String)
show-named = Show { $name }
edit = Edit

# $name (String)
edit-named = Edit { $name }

# $name (String)
remove-named = Remove { $name }
keep-it = Keep it
write-about-this-cast = Write about these characters
words-replaced = That has replaced what was written.
card-not-kept = Storage is full or blocked, so this card cannot be kept here.

# $code (String)
card-as-text = Table Read card { $code }
card-replaced = It has replaced the card of that name.
