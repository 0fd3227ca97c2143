### Live seats: what the table, a phone and the relay have to say.

relay-needs-scheme = A relay’s address begins with wss:// or ws://. It is the broker’s WebSocket port, and not its mqtt:// one.
relay-is-not-an-address = That is not an address. It should look like wss://relay.example/mqtt.
relay-has-user-in-address = Put the user name and password in their own fields, and not in the address.
relay-password-needs-user = A password needs a user name.

# $most (Number)
relay-too-long = The address, user name and password can each have { $most } characters.
relay-unreachable = The relay cannot be reached. It may be down, its address may be wrong, this device may be offline or on another network, or the browser may not have allowed it.
relay-too-slow = The relay is not answering in time. It may be busy, or the network may be poor.
relay-refused = The relay turned this device away. It may need a user name and password, or different ones.
relay-is-not-mqtt = Something answers at that address, but it is not an MQTT relay.
not-an-invitation = There is no invitation in that. Paste the whole link, with #/join/ in it.
invitation-cut-short = This invitation was cut short or changed on its way here. Scan the code on the tablet, or ask for the whole link.
invitation-is-stale = The table has a new invitation, so this one no longer works. Scan the code on the tablet, or ask for the new link.
table-is-crowded = This table has all the watchers that it can take. You will be let in when one leaves.
game-too-large-for-phones = This game has grown too large to send to a phone. Play on at the tablet.
phones-were-stopped = The table has stopped using phones. The game goes on at the tablet.
table-is-silent = The tablet is not answering. It may be asleep, offline or out of the game, or this invitation may be an old one. Wake it, or scan its code again.
update-this-phone = The tablet has a newer Table Read than this phone. Go Home, take the update, and open the link again.
update-the-tablet = This phone has a newer Table Read than the tablet. Take the update in the tablet’s menu, and scan its code again.
a-phone-is-newer = A phone has a newer Table Read than this tablet. Take the update in the menu here.
a-phone-is-older = A phone has an older Table Read than this tablet. It should take the update on its Home screen.
not-sent = Not sent: this phone is not connected to the table. The tablet can do it for you.
still-sending = That is still on its way to the table.
not-seated = Not sent: this phone has no seat.
too-long-to-send = That is too long to send to the table.
pause-not-confirmed = The table has not confirmed your Pause. Say “pause” aloud, or tap it on the tablet.
pause-came-too-late = Your Pause reached the table too late, and did not stop the game. Say “pause” aloud, or tap it again.
subject-not-confirmed = The table has not confirmed that. Try again, or add it on the tablet.
watchers-may-not-pause = This table has turned that off for watchers.
request-came-too-late = That did not reach the table in time, so it was not done. Try it again.
table-took-it = The table has the last thing that you sent.
table-did-not-take-it = The table did not take that. Try it again.
table-has-not-answered = The table has not answered, and may or may not have taken that. You will be told when it is back.
request-unaccounted-for = The table cannot say whether it took that. Look before you try it again.
nobody-to-hear-it = They have no phone connected, so whisper it aloud.
whisper-needs-an-actor = A whisper goes to someone else who is on stage.
seat-not-given = The table did not give you that seat. Ask them, or pick another.
gm-seat-sees-secrets = It would see the GM’s notes and face-down cards.
name-is-here-already = Someone of that name has a seat already. This would be a second.
seat-has-a-phone = The phone that has that seat now would lose it.

# $phone (Number)
# $name (String)
asks-for-seat = Phone { $phone } asks for the seat of { $name }.

# $phone (Number)
asks-for-gm-seat = Phone { $phone } asks for the GM’s seat.

# $phone (Number)
# $name (String)
asks-to-join = Phone { $phone } asks to join as { $name }.

# $phone (Number)
# $name (String)
asks-to-play = Phone { $phone } asks to play { $name }.

# $pc (String)
# $player (String)
pc-and-player = { $pc } ({ $player })
