### Live seats: inviting, joining, and a seat on a phone.

relay-for-phones = Use your own server
own-server-is = Only if you have your own server for phones.
relay-is = Phones talk to this device through a server, called a relay, which cannot read the game. Ask whoever runs the event or this site for its address.
relay-address = Server’s address
relay-address-hint = wss://relay.example/mqtt
relay-user = User name
relay-password = Password
relay-password-travels = Phones need these too, so anyone who scans the code can see them.
relay-needs-tls = This page came over https://, so the server’s address must begin with wss://.
relay-works = ✓ The server works.
relay-passes-nothing = The server lets this device in, but passes no messages on. It may not allow topics under table-read/.
type-a-relay-first = Type the server’s address first.
no-secure-random = This browser cannot make a safe key, so it cannot connect to other devices.
test-it = Test it
connecting = Connecting…

# $hosts (List)
connecting-to = Connecting to { OR($hosts) }…

# $hosts (List)
connected-through = Connected through { OR($hosts) }.
connected = connected
not-connected = not connected
sending = sending…

## The tablet

invite-phones = Play from phones
phones = Phones
phones-not-connected = Phones: not connected

# $connected (Number)
# $seated (Number)
phones-connected = Phones: { $connected } of { $seated } connected
phones-in-another-tab = The phones are connected to another tab that has this game open.
use-this-tab = Use this tab
phones-need-a-relay = Phones need a server to reach this tablet, and this site has none. You can use your own.
invite-through-it = Use this server
cards-need-no-relay = With no server, players can still write their characters on their phones, and show them to the tablet as codes.
tablet-plays-on = The tablet will keep trying. Meanwhile, everyone can play on it.
invitation-how = Scan this with your phone’s camera, and tap your name.
as-a-link = As a link
link-is-for-this-computer = This link works only in another window on this computer. For phones, start it with scripts/serve --address 0.0.0.0.

# $number (Number)
phone-number = Phone { $number }
seat-is-kept = not connected, but their place is kept
unseat = Disconnect

# $count (Number)
watching-count = Watching: { $count }
watchers-can-pause = People with the players’ code can pause before they have a seat
new-invitation = Make a new code
stop-using-phones = Stop using phones
allow = Allow
do-not-allow = Don’t allow

## Joining

join-a-table = Join a table
join-how = Point your phone’s camera at the code on the tablet, or paste its link here.
paste-the-link = Paste the link
you-were-at = You were at this table.
rejoin = Rejoin
this-table-uses-relay = To reach this table, your phone will connect to:
relay-sees = The table chose that server, and it is not this site’s. It will see your network address, and when you send something. It cannot read what you send.
connect = Connect
phone-keeps-trying = This device will keep trying.
seat-in-another-tab = This table is open in another tab. To play as two people on one device, use a private window.
watching = Watching
join-in = Join in
who-are-you = Who are you?
has-a-phone = Has a phone
sees-the-secrets = Sees the GM’s secrets
new-at-this-table = New at this table?
ask-to-join = Ask to join
just-watch = Just watch
waiting-to-be-seated = Someone needs to tap Allow on the tablet.

# $number (Number)
tell-them-your-number = The tablet calls you phone { $number }.
subject-added = That is on the table’s list now.
subjects-are-nameless = The players will see what you add, but not who added it.

## A seat

give-up-my-seat = Give up my seat
only-the-tablet-carries-on = When everyone is ready, tap Carry on, on the tablet.
agree-on-the-tablet = When everyone is ready, start the game on the tablet.
my-bio = My bio
write-your-bio = Write your bio
i-will-open = I’ll go on stage first
someone-opens = When everyone is here, one of you goes on stage first.
whisper = Whisper
whisper-to = To
words-to-whisper = Their first words
send-whisper = Send
whispered = Whispered.
nobody-else-on-stage = Nobody else is on stage to whisper to.

# $name (String)
whispers = { $name } whispers
start-your-line-so = Start your next line with those words.
my-hand = My hand
the-others = The others
the-pcs = Characters
my-character = My character
call-a-scene = Call a scene
write-together = Everyone writes at once
gm-waits-a-round = The players write first. Join in once they have set the tone.
gm-joins-in = Start round two
tap-a-card-to-join = To join in, tap one of your cards, or one about the world.
join-with-no-tap = Join with no card

# $names (List)
waiting-for-bids = Waiting for { AND($names) } to seal a bid.

# $points (Number)
your-bid-is-sealed = Your bid of { $points } is sealed.
seal-my-bid = Seal my bid
bid-is-secret = Nobody sees it until everyone has sealed.

# $name (String)
offer-waits-for = An offer is waiting for { $name } to answer.

# $texts (List)
play-moved-on = The game moved on before this was saved, so say it aloud: { AND($texts) }
deal-me-the-rest = Make up the rest for me

# $field (String)
keep-field = Keep it: { $field }
seat-was-taken = This phone no longer has its seat.
before-you-bid = Once anyone bids, nobody can join or change cards. Check that everyone is in.
gm-resolves = When the bidding stops, the GM settles it.

# $host (String)
move-to-relay = Use { $host }
phones-must-scan-again = Every phone must then scan again.
tablet-can-act-for-you = Meanwhile, you can play on the tablet.
not-online = This device does not seem to be online, and phones need the internet to reach it.

# $names (List)
public-relay-terms = Phones will connect through a free public server, run by { AND($names) }. It sees network addresses and times, but cannot read the game. It is sometimes down.
use-the-public-relay = Use the public server

# $kilobytes (Number)
relay-drops-large-messages = The server passes small messages, but a large one did not come back. It must allow { $kilobytes } KB and a little more, or this connection is too slow.
watching-link-how = Open this on a TV, or send it to a video call. It shows the game, and can do nothing else.
this-code-is = This code is for
for-the-players = Players
for-watching = Watching only
link-holds-the-password = Your server’s password is in this code and its link. Give them only to people who may have it.
who-can-get-in = Who can get in
new-invitation-is = Players keep their seats. Everyone else must scan again.
phones-are-off = The phones are disconnected.

# $count (Number)
allow-all = Allow these { $count }
turn-off-auto-lock = If this screen locks, every phone is cut off. In the device’s Settings, under Display & Brightness, set Auto-Lock to Never.
lengthen-the-screen-timeout = If this screen sleeps, every phone is cut off. In the device’s settings, under Display, make the screen timeout as long as it can be.

# $hosts (List)
phone-is-connected-through = Connected through { OR($hosts) }, which sees your network address but cannot read the game.
got-it = Got it
you-have-left = You have left the table
your-place-is-kept = The others play on. Your cards and points are kept for you.
their-points = Points
whos-here-on-a-phone-is = Give or take a point, and say who has left or come back.
phones-are-cut-off = The phones have lost their connection. Until it is back, tap for them here.

# $name (String)
you-asked-to-be = You asked to be { $name }.
your-own-epilogue = Meanwhile, what becomes of your own character?
tablet-goes-on-to-the-next = To go on, someone taps the tablet.
