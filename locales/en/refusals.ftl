### Why something cannot be done.

save-empty = It is empty.
save-too-large = It is larger than the limit of 32 MB.
save-too-deep = It is nested far more deeply than any game.
save-too-many = It holds more than the limits allow, such as 20,000 entries or 20,000 games.
save-not-text = It is not text in UTF-8 or UTF-16. Save it from the app again, or save it as UTF-8.
save-foreign = It is not a Table Read game.
save-cut-short = It is cut short: the end is missing.

# $line (Number)
save-garbled = It is damaged: it stops making sense on line { $line }.

# $format (String)
# $current (String)
save-newer = It is from a newer Table Read (format { $format }; this one reads { $current }). Update the app.

# $part (String)
# $cause (String)
save-part = Its { $part } cannot be read, so it is damaged or from a newer Table Read: { $cause }

# $number (String)
# $cause (String)
save-unknown-entry = Entry { $number } cannot be read, so it is damaged or from a newer Table Read: { $cause }

# $number (String)
# $cause (String)
save-illegal-entry = Entry { $number } is against the rules. { $cause }

# $game (String)
save-unknown-game = It is a game of “{ $game }”, which this Table Read does not know. Update the app.
save-erased = It was deleted for good.
record-nothing-to-undo = There is nothing to undo.
record-nothing-to-redo = There is nothing to redo.
record-no-moves = There is nothing to add.
record-other-game = That move belongs to the other game.
record-too-many-entries = This game has reached its limit of 20,000 moves. You can still undo moves, or end it.
record-too-large = This game has reached its limit of 2 million characters. You can still undo moves, or end it.
show-not-started = The lights are not up yet.
show-started = The show has already started.
show-over = The curtain is down. Tap Undo to raise it again.
show-not-over = The curtain is not down yet.
show-too-few = A show needs at least two players. Type their names.

# $limit (String)
show-full = A show has room for { $limit } players, and this one is full.
show-nameless = Everyone needs a name.

# $seat (String)
show-no-such-seat = Nobody is in seat { $seat }.

# $name (String)
show-parked = { $name } has left the table. Bring them back first.

# $name (String)
show-present = { $name } is already here.

# $name (String)
show-already-there = { $name } is already there.

# $name (String)
show-wrong-role = { $name } cannot do that from where they are.

# $name (String)
show-waiting = { $name } is waiting. Tap the badge by their name first.

# $name (String)
show-fixing = { $name } is fixing something. Tap the badge by their name first.

# $name (String)
show-not-held = { $name } is neither waiting nor fixing.

# $name (String)
show-owes-nothing = { $name } owes nothing.
show-hook-twice = Each line of a bio counts once.
show-odd-cue = Only a Cue can play an effect, and the wrong one must be different.
show-odd-countdown = A countdown lasts from ten seconds to ten minutes.
show-stacking-settled = That can be changed only before the lights go up.
show-blank = Write something first.
show-no-such-quote = No such line was written down.

# $limit (String)
show-too-many-quotes = The prompt book is full at { $limit } written lines.
odd-seating = A seating order lists every seat once.

# $name (String)
npc-is-put-away = { $name } has been put away. To bring them back, tap Menu and then Who’s here.

# $name (String)
npc-name-taken = There is already an NPC called { $name }.
bids-uneven = The bids are not tied, so there is nothing to decide together.

# $length (Number)
# $limit (Number)
too-long = That is { $length } characters long, and the limit is { $limit }.
act-one = Act I
act-two = Act II
act-three = Act III
world-as-owner = the world
rules-as-owner = the rules
gm = GM
story-not-begun = Act I has not begun.
story-begun = That can be done only before Act I, and play has begun.
story-over = The episode is over. Tap Undo to open it again.
story-frozen = A conflict is open. Settle it or cancel it first.
story-too-few = A story needs at least two players, besides the game master.

# $limit (String)
story-full = The table is full at { $limit } players.
story-nameless = That needs a name.

# $name (String)
story-unnamed = { $name } has yet to name their character.

# $seat (String)
story-no-such-seat = Nobody is in seat { $seat }.

# $name (String)
story-woven = { $name } is already part of the story. They can leave the table instead.

# $name (String)
story-parked = { $name } has left the table. Bring them back first.

# $name (String)
story-present = { $name } is already here.

# $name (String)
story-twice = { $name } is listed twice.
story-gm-sits-out = The GM sits out round one, so that the players set the tone.
story-gm-on-pc = Once Act I has begun, the GM cannot add a card to a player’s character.

# $name (String)
story-closed = { $name } is closed to offers until their own player has named them and written a card.

# $name (String)
story-needs-consent = Only whoever plays { $name } can agree to that. Offer it to them.
story-not-an-offer = You can offer a card only to another player’s character.
story-no-offer = No offer is waiting.
story-offer-waiting = An offer is waiting. Answer it first.
story-blank = That card is blank. Write on it first.
story-absolute-on-wall = Only a character can have an absolute.
story-no-niche = An absolute names its niche: a speciality, such as “locks” or “duels”.

# $name (String)
story-second-absolute = { $name } already has an absolute. Put that one away, or choose another kind of card.

# $owner (String)
# $niche (String)
story-niche-taken = { $owner } already holds the speciality “{ $niche }”.
story-no-such-aspect = That card is not on the table.
story-no-such-npc = There is no such NPC.

# $limit (String)
story-too-many-cards = A story has room for { $limit } cards and as many NPCs, and this one is full.

# $who (String)
# $needs (String)
# $has (String)
story-cannot-afford = { $who } needs { $needs } for that, and has { $has } to spend.
story-no-scene = No scene is open. Call one first.
story-scene-open = A scene is open. End it first.

# $name (String)
story-in-scene = { $name } is already in the scene.

# $name (String)
story-not-in-scene = { $name } is not in the scene.

# $name (String)
story-owes-nothing = { $name } has no scene left to call in this Act.

# $name (String)
story-scene-owed = { $name } has not called a scene yet, or skipped it.
story-last-act = This is the last Act.
story-no-conflict = No conflict is open.
story-one-sided = A conflict needs at least two sides. Invite someone into the scene, or cancel it.

# $name (String)
story-not-a-side = { $name } is not a side in this conflict.
story-not-theirs = A side can use only its own aspects (its cards), or those of the world, the rules or an NPC.
story-tap-without-stance = A card that is used must either help or hurt.
story-bidding-begun = Bidding has begun, so the sides and their cards cannot change. Undo takes a bid back.
story-needs-bid = The cards do not settle it, so the sides must bid.
story-wrong-bidders = Only the tied sides bid, and each of them once.

# $who (String)
# $floor (String)
story-bid-lowered = { $who } has already bid { $floor }, and cannot go lower.
story-bids-sealed = Bids at this table are sealed.
story-bids-open = Bids at this table are open.
story-not-tied = Sides can decide together only when their bids are tied.
story-nothing-to-recount = Nothing has just happened to write about.

# $limit (String)
story-too-many-pins = You can pin { $limit } cards at most.

# $limit (String)
story-odd-season = A season runs from episode 1 to episode { $limit } at most.

# $limit (String)
story-long-recap = “Previously…” has { $limit } lines at most.

# $limit (String)
story-deal-too-large = Nobody can start with more than { $limit } points.
not-yours = That is for someone else to do.
not-your-step = A phone can undo only its own move, and only if that was the last one. The tablet can undo any move.
game-is-paused = The game is paused.
target-gone = That is no longer on the table.
target-changed = Someone else has just changed that.
no-names = Type a name first, or several with commas between.
no-words = Write something first.
bids-level = The bids are tied. Bid higher, or decide together.
season-full = This season has as many episodes as it can hold. To start another, tap Take home and then “Use this world again”.
save-part-is-missing = it is missing.
save-has-no-version = It is damaged: it has no format version that ever existed.
recovered-mark = recovered
other-copy-mark = other copy

# The name is that of a field or a move in a save, and is not translated.
# $name (String)
save-fault-near = something at or just after “{ $name }” is unknown, missing or impossible.
save-fault-at-start = it does not begin as it should.
save-is-wrapped = A mail program or an editor has broken its long lines in two. Ask for it again as an attached file.
save-is-html = A web page or a mail program has turned its quotation marks into “&quot;”. Ask for it again as a file.

# $line (Number)
save-is-split = Line { $line } has been broken in two, as happens when a text is sent as several messages. Join it up, or ask for it again as a file.
save-is-archive = It is a zip or another archive. Unpack it, and choose the file that is inside. From a Word file, copy the text and paste it.
save-has-curly-quotes = A word processor or a chat app has made its straight quotes curly. Ask for it again as a file, or copy it through a plain text editor.
save-is-a-card = That is a player’s character, and not a game. To add it to a game, tap Menu, then Phones and TV, then “Scan a player’s code”, and paste it there.
story-no-allies = This table is playing without allies. That is a house rule.

# $name (String)
story-is-a-side = { $name } has a side of their own, and so cannot back another.

# $name (String)
# $side (String)
story-backing = { $name } is backing { $side } already. Undo takes that back.

# $name (String)
story-not-bidding = { $name } is not bidding, so there is nothing to back.
story-too-late-to-back = A bid has been sealed, so it is too late to back a side.
story-not-free = That is not one of a latecomer’s free cards.
story-last-prompt = That was the last question of this turn.
story-mid-act = A break comes between two Acts.
story-no-scene-left = Everyone has had their scene in this Act.
story-no-montage = The table is not playing a montage.
story-not-over = The story has not ended yet.

# $name (String)
story-not-backing = { $name } is not backing anyone.
repeats-struck = That has words in it that were removed from the game. Say it without them.
show-no-such-beat = The show has no such scene or twist.

# $most (Number)
show-too-many-beats = A show has room for { $most } scenes and twists.
