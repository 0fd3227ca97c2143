stays-true = Bleibt wahr
pinned = Angeheftet
the-scene-is-about-it = Darum geht es in der Szene
card-with-state = { $card }. { $state }
seat-with-points =
    { $points ->
        [one] { $names }, { $points } Punkt. { $standing }
       *[other] { $names }, { $points } Punkte. { $standing }
    }
seat-before-deal = { $names }. { $standing }
find-a-card = Karte suchen
no-card-matches = Dazu passt keine Karte.
stays-true-hint = Eine umrandete Karte, etwa eine Gewissheit. Kein Ausgang darf sie unwahr machen.
helps-hint = Ausgespielt, und nützt ihrer Seite.
hurts-hint = Ausgespielt, und schadet ihrer Seite, die dafür 1 Punkt bekommt.
pinned-hint = Akt III muss das klären, oder die Szene dreht sich darum.
what-the-marks-mean = Was die Zeichen bedeuten
seat-can-call = { $seat }. Szene ausrufen
cards-of = Karten von { $name }
spotlight = Rampenlicht
in-it = Dabei
wall-is-for = Hierher kommen die Welt, ihre Regeln und ihre NSC.
all-cards =
    { $count ->
        [one] { $count } Karte ansehen
       *[other] Alle { $count } Karten ansehen
    }
the-board = Das Spielfeld
seats = Plätze
ready-for-act-one = Bereit für Akt I?
well-built = Alle haben ein Konzept und eine Beziehung, und es gibt jemanden zu bekämpfen. Los!
thinly-built = Ihr könnt jetzt anfangen. Für die SL: Hier ist es noch dünn:
name-character-of = Figur von { $player } benennen
deal-for-two = Zu zweit lieber je 3 Punkte
begin-act-one = Austeilen und Akt I beginnen
retire-it = Ablegen
top-up = Auffüllen
reset = Zurücksetzen
carry-over = Übertragen
each-players-points = Punkte pro SC
one-for-each-player = So viele wie SC
gm-budget = Budget der SL pro Akt
players-plus-two = Zahl der SC + 2
at-a-new-act = Bei einem neuen Akt
who-pays-a-bid = Wer ein Gebot bezahlt
everyone = Alle
only-the-winner = Nur wer gewinnt
pay-is = Auch unterlegene Gebote kosten, so bleibt das Bieten ehrlich. Zahlt nur, wer gewinnt, steigen die Gebote.
bids = Gebote
called-aloud = Laut genannt
sealed = Geheim
sealed-is = Geheim bietet ihr am Handy oder reicht das Tablet herum, dann wird alles auf einmal gezeigt. Das ist langsamer und spannender.
slot-time-is = Die Leiste zeigt dann die Minuten pro Szene, und wird es knapp, gibt es Abkürzungen.
we-must-finish-by = Schluss ist spätestens um
no-end-time = Offenes Ende
slot-has-passed = Diese Uhrzeit ist schon vorbei.
slot-ends-in = Bis dahin sind es { $hours } Std. { $minutes } Min.
slot-ends-soon = Bis dahin sind es { $minutes } Min.
slot-overruns = In diesem Tempo reicht die Zeit nicht.
skip-to-act-iii = Zu Akt III springen
end-the-episode-here = Folge hier beenden
add-cards =
    { $count ->
        [one] { $count } Karte hinzufügen
       *[other] { $count } Karten hinzufügen
    }
add-cards-for =
    { $count ->
        [one] { $count } Karte hinzufügen ({ $price })
       *[other] { $count } Karten hinzufügen ({ $price })
    }
paste-how = Eine Karte pro Zeile. Eine Zeile kann mit „Konzept:“, „Schwäche:“, „Gewissheit (Nische):“, „Welt:“, „Regel:“ oder „NSC:“ beginnen. Markdown-Überschriften und Tabellenzeilen gehen auch.
the-list = Die Liste
scan-again-later = Scanne sie später noch einmal für das, was ausgelassen wurde. Nichts kommt doppelt ins Spiel.
npcs = NSC
here = Da
move-up = Nach oben
move-up-named = Nach oben: { $name }
players-names = Namen der Mitspielenden
show-the-cast-to-phones = Besetzung für Handys zeigen
newcomer-terms = Die Karten sind kostenlos, bis Akt I beginnt. Zum Schreiben tippe auf „Erst Karten schreiben“.
latecomer-terms = Die Figur bekommt die Startpunkte dieses Akts, eine eigene Szene und den ersten Aspekt gratis.
a-latecomer = Jemand kommt dazu
join = Mitspielen
bring-out = Hervorholen
this-episode = Folge { $number } (diese)
spotlight-is = Widmet jede Folge der Geschichte einer Figur. Das Rampenlicht bringt Aufmerksamkeit, aber keinen Bonus.
plan-another-episode = Weitere Folge planen
on-this-device = Auf diesem Gerät
next-episode = Nächste Folge
next-episode-is-stale = Die nächste Folge läuft schon, aber diese hier hat sich seitdem geändert. Fängst du sie neu an, bleiben beide erhalten.
carry-on-with-it = Damit weiterspielen
begin-it-again = Neu anfangen
seat = Platz
the-gms-name = Name der SL
has-points =
    { $points ->
        [one] { $name } hat { $points } Punkt
       *[other] { $name } hat { $points } Punkte
    }
take-a-point = Punkt abziehen
give-a-point = Punkt geben
pass-this-act = In diesem Akt passen
or-your-own = Oder ein eigenes
genre-hint = Biedermeier-Coup, Kuschelhorror …
decide-later = Später entscheiden
big-question-how = Einigt euch nach Akt I, welche Frage diese Geschichte eigentlich stellt. Dann macht die SL es schwerer. Es laut zu sagen genügt.
the-gms-complication = Die Komplikation der SL
framing-how = Je ein paar Worte, wenn du magst. Sie bleiben bis zum Ende der Szene sichtbar.
where-is-it = Wo spielt sie?
place-hint = Am Ende des Stegs, im Morgengrauen
what-do-you-want = Was willst du?
want-hint = Das Kassenbuch zurückholen
gm-notes-warning = Alle außer der SL: wegschauen! Das hier kommt weder in den Verlauf noch auf die Anzeige, in Andenken oder verschickte Kopien.
show-gm-notes = Ich bin die SL: zeigen
epilogues-how = Noch einmal reihum: je ein Satz dazu, was aus eurer Figur wird.
reuse-world-is = Eine Kopie ist eine neue Geschichte in dieser Welt, zum sofort Spielen. Ein Szenario wartet unter „Vorbereitung“ und lässt sich ändern und beliebig oft spielen.
reuse-world = Welt erneut nutzen
epilogue-of = Epilog für { $name }
which-genre = Was für eine Geschichte wird das?
who-is-playing = Wer spielt mit?
players-how = Alle außer der SL, in Sitzreihenfolge. Die Figuren kommen danach.
every-card = Alle Karten
gms-notes = Notizen der SL
slot-time = Zeitfenster
this-story = Diese Geschichte
title-and-genre = Titel und Genre
this-weeks-spotlight = Diesmal im Rampenlicht: { $name }
who-came = Wer ist gekommen?
still-happy = Passen die Grenzen und Schleier noch?
someone-new = Jemand Neues
write-cards-first = Erst Karten schreiben
season = Staffel
story-asks = Ihr erfindet gleich zusammen eine Geschichte, und sie kann überallhin führen.
hand-this-to = Gib das Gerät an { $name }
everyone-else-look-away = Alle anderen: wegschauen.
i-am = Ich bin { $name }
back = Zum Spiel
reveal = Aufdecken
all-bids-are-in = Alle Gebote sind da
put-tablet-back = Legt das Tablet wieder in die Mitte.
what-do-you-bid = { $name }, was bietest du?
seal-it = Abgeben
pick-a-number-first = Wähle erst eine Zahl.
how-to-call = Tippe auf deinen Namen oder auf eine Karte, um eine Szene dazu auszurufen.
gm-calls = Szene der SL
end-the-act = Akt beenden
name-the-big-question = Große Frage stellen
short-of-time = Zeit wird knapp
round-number = Runde { $number }
next-turn = Weitergeben
first-name-your-character = Gib deiner Figur zuerst einen Namen
pick-one-for-me = Wähl für mich
nobody-open = Anderen kannst du etwas anbieten, sobald sie einen Namen und eine Karte haben. Lass das vorerst aus.
prompt-number = Frage { $number }
numbered = { $number } · { $text }
tap-to-take-it = Zum Nehmen antippen
another = Anderes
write = Schreiben
scene-about = Es geht um „{ $card }“.
who-is-invited = { $name }, wer ist eingeladen?
how-to-invite = Tippe auf die Namen aller SC und NSC, die dabei sind.
called-by = Ausgerufen von
start-the-scene = Szene beginnen
pass-instead = Lieber passen
names-and-points = Namen und Punkte
call-a-scene-about-it = Szene dazu ausrufen
unpin = Lösen
pin = Zum Klären anheften
is-outside-scene = { $name } ist nicht in dieser Szene
is-in-scene = { $name } ist in dieser Szene
invite = Einladen
crash =
    { $points ->
        [one] Reinplatzen ({ $points } Punkt)
       *[other] Reinplatzen ({ $points } Punkte)
    }
step-out-of-the-scene = Szene verlassen
call-a-scene-with-them = Szene mit dieser Figur
put-away = Beiseitelegen
adds-free = { $name } ergänzt
offers-free = { $name } bietet an
adds-for =
    { $points ->
        [one] { $name } ergänzt ({ $points } Punkt)
       *[other] { $name } ergänzt ({ $points } Punkte)
    }
offers-for =
    { $points ->
        [one] { $name } bietet an ({ $points } Punkt)
       *[other] { $name } bietet an ({ $points } Punkte)
    }
add-an-aspect = Aspekt hinzufügen
written-by = Geschrieben von
about = Über
paste-a-list = Liste einfügen
leave-it-blank-for-now = Vorerst leer lassen
leave-blank-for =
    { $points ->
        [one] Vorerst leer lassen ({ $points } Punkt)
       *[other] Vorerst leer lassen ({ $points } Punkte)
    }
how-it-stands = So steht es
drop-it = Fallen lassen
share-the-outcome = Entscheidung teilen
resolve = Auflösen
bid-again = Neu bieten
take-sealed-bids = Geheim bieten
side-of = Seite von { $name }
bid-of = Gebot von { $name }
bid-more = Mehr bieten
bid-points = { $points } bieten
the-tray = Die Aktionsleiste
offer = Angebot
accept = Annehmen
decline = Ablehnen
later = Später
add-aspect = + Aspekt
add-aspect-spoken = + Aspekt hinzufügen
still-true = Danach immer noch wahr: { AND($cards) }
still-true-marked = Danach immer noch wahr: die { $count } Karten, die auf dem Spielfeld ausgespielt oder umrandet sind.
optional-line = { $question } Ein Satz, wenn ihr mögt
how-to-enter = Spielt es laut aus. Tippt auf einen Namen, um jemanden dazuzuholen.
outcome = Ausgang
conflict = Konflikt
end-the-scene = Szene beenden
set-the-scene = Szene beschreiben
whose-tap-is-it = Wer spielt sie aus?
stance-aloud = Auch ein nur laut genannter Aspekt zählt.
withdraw = Aussteigen
hand-card-to = Karte an { $name } geben
all-notes =
    { $count ->
        [one] { $count } Zettel an der Pinnwand ansehen
       *[other] Alle { $count } Zettel an der Pinnwand ansehen
    }
npc-was-put-away = { $name } ist beiseitegelegt. Zum Hervorholen tippe auf „Menü“ und dann auf „Wer ist da?“.
card-is-theirs = Sie gehört { $player }
