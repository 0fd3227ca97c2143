paste-too-large = Das ist mehr als die 200 KB, die sich einfügen lassen. Füge einen Teil davon ein.
not-utf8 = Einige Buchstaben sind nicht lesbar. Speichere es als UTF-8-Text und versuch es noch einmal.
kind-of-card = Kartenart
yes-hides-the-row = Ja heißt verdeckt
yes-shows-the-row = Ja heißt offen
first-name = Vorname
last-name = Nachname
leave-out = Weglassen
columns-taken-for = Die Spalten deiner Tabellen
players-will-see = Der Tisch sieht
only-you = Nur du
to-be-added = Kommt dazu
to-be-left-out = Weggelassen
field-stays = „{ $words }“ bleibt, außer du tippst hierauf.
playset-line-unknown = Das gehört nicht zu einem Szenario, wie Table Read es schreibt.
tap-to-move = Tippe auf Text, um ihn auf die andere Seite zu legen, oder auf ▾, um ihn zuzuordnen, zu teilen oder wegzulassen.
move-row = Verschieben: { $words }
what-is-this = Was ist das?
it-is-notes = Notizen für ein Szenario
it-is-cards = Karten für einen Stapel
it-is-names = Namen einer Klasse
move-card-to = Verschieben nach
take-the-first =
    { $count ->
        [one] Nur den ersten Namen
       *[other] Die ersten { $count } nehmen
    }
paste-too-many = Das sind mehr als { $count } Einträge. Füge einen Teil davon ein.
tap-if-title = Das verbirgt alles darunter. Wenn es nur der Titel ist, tippe darauf.
heading-is-no-card = Nur eine Überschrift, keine Karte.
whose-cards = Wessen Karten
more-rows = { $count } weitere …
split-into-sentences = In Sätze teilen
tap-to-take-for = Tippen, um es zu nehmen als: { $words }
paste-notes = Notizen einfügen
