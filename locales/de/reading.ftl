paste-too-large = Das ist zu viel auf einmal, erlaubt sind 200 KB. Füge einen Teil davon ein.
not-utf8 = Einige Buchstaben sind nicht lesbar. Speichere es als UTF-8-Text und versuch es noch einmal.
kind-of-card = Kartenart
yes-hides-the-row = Ja heißt verdeckt
yes-shows-the-row = Ja heißt offen
first-name = Vorname
last-name = Nachname
leave-out = Weglassen
columns-taken-for = Was in welcher Spalte steht
players-will-see = Das sieht die Runde
only-you = Nur du
to-be-added = Kommt dazu
to-be-left-out = Weggelassen
field-stays = „{ $words }“ bleibt, außer du tippst hier.
playset-line-unknown = Diese Zeile gehört nicht in ein Szenario.
tap-to-move = Tippe auf einen Text, um ihn in die andere Liste zu schieben. Mit ▾ kannst du ihn jemandem zuordnen, aufteilen oder weglassen.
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
tap-if-title = Alles darunter bleibt vor der Runde verborgen. Wenn es nur ein Titel ist, tippe darauf.
heading-is-no-card = Das ist nur eine Überschrift und wird deshalb keine Karte.
whose-cards = Wessen Karten
more-rows = { $count } weitere …
split-into-sentences = In Sätze teilen
tap-to-take-for = Tippe, dann wird daraus: { $words }
paste-notes = Notizen einfügen
