concept = Konzept
relationship = Beziehung
trouble = Schwäche
power = Stärke
absolute = Gewissheit
aspect = Tatsache
concept-hint = Wer die Figur ist, in wenigen Worten.
relationship-hint = Wen sie liebt, wem sie etwas schuldet oder nicht verzeiht.
trouble-hint = Was sie immer wieder in Teufels Küche bringt.
power-hint = Was sie kann und andere nicht.
absolute-hint = Was in ihrem Spezialgebiet immer gilt. Jede Figur kann eine Gewissheit haben.
aspect-hint = Alles, was von jetzt an wahr ist.
world = Welt
rule = Regel
absolute-in = Gewissheit · { $niche }
blank-card = (leer)
helps = + Hilft
no-tap = Keine Karte
hurts = − Schadet
act-one-name = Akt I · Einführung
act-two-name = Akt II · Zuspitzung
act-three-name = Akt III · Schluss
act-one-purpose = Zeigt, wer alle sind und was sie wollen. Stiftet Unruhe, klärt nichts.
act-two-purpose = Macht es schlimmer. Bringt die Figuren gegeneinander auf und lasst sie für Akt I bezahlen.
act-three-purpose = Beantwortet die große Frage. Haltet zusammen und gebt alles.
top-up-rule = In jedem neuen Akt werden die Punkte der Figuren bis zum Startwert aufgefüllt. Wer mehr hat, behält sie.
reset-rule = In jedem neuen Akt hat jede Figur wieder genau ihre Startpunkte.
carry-rule = Die Figuren nehmen ihre Punkte von Akt zu Akt mit und bekommen keine neuen.
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
deal-rule = Jede Figur bekommt zu Beginn { $points }. Die SL bekommt { $budget }.
usual-points = so viele Punkte, wie Figuren mitspielen
usual-budget = zwei Punkte mehr, als Figuren mitspielen
open-all-pay = Geboten wird offen, und alle zahlen.
open-winner-pays = Geboten wird offen, und nur wer entscheidet, zahlt.
sealed-all-pay = Geboten wird geheim, und alle zahlen.
sealed-winner-pays = Geboten wird geheim, und nur wer entscheidet, zahlt.
decides =
    { $count ->
        [one] { AND($sides) } entscheidet.
       *[other] { AND($sides) } entscheiden gemeinsam.
    }
pays = { $side } zahlt { $points }
earns = { $side } bekommt { $points }
no-points-move = Niemand zahlt etwas.
payments = { AND($payments) }.
side-bid = { $side } bot { $points }
bids-heard = { AND($bids) }.
scene-of-gm-alone = Unterdessen nahm die Handlung im Verborgenen ihren Lauf.
scene-of-gm = Die Ereignisse holten { AND($guests) } ein.
scene-alone = Wir sahen { $caller }, ganz allein.
scene-with = { $caller } suchte { AND($guests) } auf.
no-opposition = Noch steht den Figuren niemand im Weg.
bare-wall = Über die Welt ist noch nichts bekannt.
blanks-left =
    { $count ->
        [one] { $count } Karte ist noch leer.
       *[other] { $count } Karten sind noch leer.
    }
no-concept = Für { AND($names) } fehlt noch ein Konzept.
no-relationship = Für { AND($names) } fehlt noch eine Beziehung.
left-blank = (leer gelassen)
log-house = Hausregeln: { $rules }
log-genre = Genre: { $genre }
log-plan = Die Staffel wurde geplant.
log-joined-table = { $name } kam an den Tisch.
log-unseated = { $name } wurde aus der Runde genommen.
log-names = Der Name von { $name } wurde geändert.
log-gm = SL: { $name }
log-back = { $name } kam zurück.
log-turn-passed = Die nächste Person ist dran.
log-npc = { $writer } erfand eine Nebenfigur: { $npc }.
log-added = { $writer } schrieb „{ $card }“ für { $owner }.
log-added-for-a-point = { $writer } schrieb „{ $card }“ für { $owner } und zahlte 1 Punkt.
log-offered = { $writer } bot „{ $card }“ für { $owner } an.
log-accepted = { $owner } nahm „{ $card }“ von { $writer } an.
log-accepted-for-a-point = { $owner } nahm „{ $card }“ von { $writer } an, für 1 Punkt.
log-declined = { $owner } lehnte „{ $card }“ ab.
log-reworded = „{ $old }“ lautet jetzt „{ $new }“.
log-retired = „{ $card }“ wurde weggelegt.
log-begun = Akt I begann, und die Punkte wurden ausgeteilt.
log-called = { $caller } eröffnete eine Szene.
log-called-with = { $caller } eröffnete eine Szene mit { AND($guests) }.
log-invited = { $name } wurde eingeladen.
log-crashed = { $name } kam für 1 Punkt in die Szene.
log-stepped-out = { $name } verließ die Szene.
log-scene-ended = Die Szene endete.
log-passed = { $name } ließ die eigene Szene aus.
log-given = { $name } bekam von der Runde einen Punkt.
log-taken = { $name } musste auf Beschluss der Runde einen Punkt abgeben.
log-act-began = { $act } begann.
log-last-act-ended = Akt III endete, und mit ihm die Folge.
log-skipped = Die Runde sprang zu Akt III.
log-episode-ended = Die Runde beendete die Folge.
log-conflict = { AND($sides) } gerieten in Konflikt.
log-enlisted = { $name } stieg in den Konflikt ein.
log-withdrew = { $name } stieg aus dem Konflikt aus.
log-sealed = { $name } gab ein geheimes Gebot ab.
log-unsent-bid = Ein geheimes Gebot fehlt in dieser Kopie.
log-dropped = Der Konflikt wurde abgebrochen.
log-recount = Was geschah: { $text }
log-question = Die große Frage: { $text }
log-complication = Die Komplikation: { $text }
log-no-pins = Nichts ist angeheftet.
quoted = „{ $text }“
log-pinned = Angeheftet: { AND($cards) }.
log-epilogue = Epilog für { $name }: { $text }
log-seats = Die Sitzordnung ist jetzt: { AND($names) }.
log-put-away = { $npc } wurde weggelegt.
log-brought-out = { $npc } ist wieder auf dem Spielfeld.
log-place = Ort der Szene: { $place }
log-want = Ziel der Szene: { $want }
log-about = Es geht um „{ $card }“.
log-npc-in = { $npc } ist in der Szene.
log-npc-out = { $npc } verließ die Szene.
log-gathering = Ein Konflikt begann.
log-stands-for = In diesem Konflikt spielt die SL: { $npc }.
log-bid-called = { $name } bot { $points }.
previously = Was bisher geschah …
building = Aufbau
the-end = Ende
episode-progress = Folge { $number } · { $stage }
untitled-story = Geschichte ohne Titel
genre-story = Geschichte ({ $genre })
log-gm-turn = Die SL ist dran.
log-turn = { $name } ist dran.
log-no-tap = { $name } spielt keine Karte aus.
log-card-helps = { $name } spielte „{ $card }“ aus, und das hilft.
log-card-hurts = { $name } spielte „{ $card }“ aus, und das schadet.
log-helps = { $name } nannte eine Tatsache, die hilft.
log-hurts = { $name } nannte eine Tatsache, die schadet.
log-tied = { AND($sides) } liegen gleichauf.
their-turn = Ist dran
yet-to-call = Hat noch keine Szene eröffnet
has-called = Hatte eine Szene
passed = Ausgelassen
in-scene = In der Szene
not-in-it = Woanders
away = Abwesend
too-few-players = Eine Geschichte braucht außer der Spielleitung mindestens zwei Personen.
deal =
    { $points ->
        [one] Jede Figur bekommt { $points } Punkt, die SL { $budget }.
       *[other] Jede Figur bekommt { $points } Punkte, die SL { $budget }.
    }
gm-turn = Die SL ist dran
turn-of = { $name } ist dran
prompt-own = Deine Figur: { $kind }
prompt-rule = Eine Regel der Welt
prompt-offer = Ein Angebot für { $name }
prompt-other = Die Figur von jemand anderem
an-antagonist = Gegenseite vorschlagen
prompt-bystander = Wer noch vorkommt
who-is-at-odds = Wer ist sich nicht einig?
gather-advice = Sag, was du willst. Tippe dann auf deine Karte, oder ohne Karte auf dein Gesicht.
who-opposes = Wer ist gegen { $name }?
bids-are-being-sealed = Es wird geheim geboten.
level = { AND($sides) } liegen gleichauf.
level-advice = Bietet mehr oder entscheidet gemeinsam.
sealed-advice = Jede Seite bietet geheim. Dann werden alle Gebote auf einmal aufgedeckt.
side-has-bid = { $stance } · Gebot { $points }
card-of = „{ $card }“ ({ $owner })
will-be-offered = Wird angeboten
already-here = Schon da
left-out-no-pc = Ausgelassen: { $name } ist noch nicht am Tisch.
left-out = Ausgelassen: { $reason }
intake-cost =
    { $points ->
        [one] { $name } zahlt dafür { $points } Punkt.
       *[other] { $name } zahlt dafür { $points } Punkte.
    }
everyone-has-had-a-scene = Alle hatten eine Szene
finale-next = Eine Szene fehlt noch: das Finale
who-calls-the-next-scene = Wer eröffnet die nächste Szene?
scene-of = Szene von { $name }
scene-company = Dabei: { AND($names) }
what-happened-in-that-scene = Was ist in der Szene passiert?
how-did-it-come-out = Wie ist es ausgegangen?
slot-is-over = Eure Zeit ist um
pace-too-fast =
    { $scenes ->
        [one] Noch { $scenes } Szene · unter einer Minute
       *[other] Insgesamt noch { $scenes } Szenen · je unter einer Minute
    }
pace =
    { $scenes ->
        [one] Noch { $scenes } Szene · etwa { $minutes } Min.
       *[other] Insgesamt noch { $scenes } Szenen · je { $minutes } Min.
    }
scenes-left =
    { $scenes ->
        [one] Noch { $scenes } Szene in diesem Akt
       *[other] Noch { $scenes } Szenen in diesem Akt
    }
end-act = { $act } beenden
house-settled = Akt I hat begonnen. Ändern könnt ihr das erst wieder in der nächsten Folge.
a-new-npc = Neue Nebenfigur
everyone-has-a-spotlight = Alle kommen einmal ins Rampenlicht.
no-spotlight = Noch ohne Rampenlicht: { AND($names) }.
offer-advice = { $name }, du darfst Nein sagen. Mit einem Ja wird die Geschichte aber oft besser.
offer-price =
    { $points ->
        [one] Nimmst du an, zahlt { $name } { $points } Punkt.
       *[other] Nimmst du an, zahlt { $name } { $points } Punkte.
    }
offers-waiting =
    { $count ->
        [one] { $count } weiteres wartet.
       *[other] { $count } weitere warten.
    }
offer-label = Angebot von { $writer } für { $owner } · { $kind }
card-heading = { $owner } · { $kind }
note-place = Wo: { $place }
note-want = Will: { $want }
log-way = Die Runde wählte, wie sie ihre Welt erfindet: { $way }.
log-prompt-skipped = Eine Frage wurde ausgelassen.
log-short-name = { $name } heißt kurz { $short }.
log-transferred = „{ $card }“ wurde verschoben. Neuer Platz: { $owner }.
log-played-on = Die Runde spielte weiter.
log-twist = Eine Wendung: { $twist }
log-break = Die Runde legte eine Spielpause ein.
log-paired = Ab jetzt zählt jede Szene für zwei Personen.
log-unpaired = Ab jetzt haben alle wieder eine eigene Szene.
log-montage = Der Rest dieses Akts wurde zur Montage.
log-glimpse = { $name }, in der Montage: { $sentence }
log-ending-went-on = Der Abschluss ging reihum weiter.
log-backed = { $name } unterstützte { $side }.
allies-rule = Alle anderen in der Szene können für 1 Punkt eine Seite unterstützen, die bietet.
act-one-part = Einführung
act-two-part = Zuspitzung
act-three-part = Schluss
way-quick = Schnell
way-round = Reihum
way-phones = Am Handy
way-paper = Auf Papier
backing = Verbündet
pick-name = Wie heißt deine Figur?
pick-concept = Wer ist { $name }?
pick-trouble = Wodurch bekommt { $name } Ärger?
pick-power = Was kann { $name } gut?
pick-tie = Was verbindet { $name } und { $other }?
pick-fact = Was gilt in dieser Welt?
pick-antagonist = Wer steht den Figuren im Weg?
someone-else = Jemand anderes
an-enemy = Die Gegenseite
a-bystander = Eine Randfigur
is-ahead = { $name } liegt vorn.
score = { $winner } zu { $loser }
tell-us =
    { $count ->
        [one] { AND($names) }, erzähl, wie es ausgeht.
       *[other] { AND($names) }, erzählt zusammen, wie es ausgeht.
    }
earn-a-point =
    { $count ->
        [one] { AND($names) } bekommt einen Punkt.
       *[other] { AND($names) } bekommen je einen Punkt.
    }
back-side =
    { $points ->
        [one] Für { $name } ({ $points } Punkt)
       *[other] Für { $name } ({ $points } Punkte)
    }
backed-by = unterstützt von { AND($names) }
act-kicker =
    { $minutes ->
        [one] { $part } · etwa { $minutes } Minute
       *[other] { $part } · etwa { $minutes } Minuten
    }
points-are-dealt = Das sind eure Punkte.
points-are-topped-up = Die Punkte sind aufgefüllt.
points-are-reset = Die Punkte sind neu ausgeteilt.
points-are-kept = Ihr behaltet die Punkte, die ihr habt.
take-a-break = { $minutes } Min. Spielpause
break-is-over = Die Spielpause ist vorbei
back-in = In { $minutes } Min. geht es weiter, oder wann ihr wollt.
glimpse-of = { $name }, in einem Satz: Was sehen wir?
the-finale = Das Finale
meanwhile = Unterdessen, anderswo
alone = { $name }, allein
round-of = Runde { $round } von { $rounds }
time-to-begin = Zeit für Akt I
minutes-left = Noch { $minutes } Min.
plan-building = { $minutes } Min., um die Welt zu erfinden
plan-break = { $minutes } Min. Spielpause vor Akt II
what-becomes-of = Wie geht es für { $name } weiter?
favourite-moment = { $name }, was war dein Lieblingsmoment?
what-is-it-called = Wie heißt diese Geschichte?
all-back = Alle für { $name } (je { $points })
pick-second-antagonist = Wer ist noch gegen sie?
many-level = { $count } Seiten liegen gleichauf.
tell-us-with-allies = { $name } und Verbündete, erzählt, wie es ausgeht.
gather-a-crowd = Je eine Person führt eine Seite an. Sag, was du willst, und tippe auf eine Karte oder dein Gesicht. Die anderen können ein Gebot unterstützen.
that-was-the-last-scene = Das war die letzte Szene
to-settle = Zu klären: { AND($cards) }.
what-is-the-answer = An alle: Wie lautet die Antwort?
how-did-it-all-end = Wie ist alles ausgegangen?
say-how-settled = Sagt laut, was daraus jeweils geworden ist: { AND($cards) }.
log-helped = { $name } unterstützte die eigene Seite mit „{ $card }“.
gather-for-the-finale = Die SL tippt auf eine Karte, und wer anführt, auch. Dann sind die anderen dran.
tap-to-back = Tippe auf eine Karte, um für { $points } zu helfen.
tap-to-flip = Soll die rote Karte helfen, tippe erneut darauf.
backed-by-many =
    { $count ->
        [one] { $count } Person hilft mit
       *[other] { $count } Verbündete
    }
finale-purpose = Alle sind da. Sagt, wo ihr seid und was auf dem Spiel steht.
finale-against = { $name } wartet. Sagt, wo ihr aufeinandertrefft und was auf dem Spiel steht.
bid-advice = Bietet Punkte. Auch wer verliert, zahlt.
backing-advice = Zum Unterstützen tippe auf dein Gesicht.
what-happened-after-that = Was geschah nach dem Konflikt?
wins-with-no-bid = { $name } gewinnt ohne Gebote.
helping-wins = Eine Karte, die hilft, schlägt keine Karte.
hurting-loses = Eine Karte, die schadet, verliert.
end-act-early = { $act } früher beenden
on-to-the-ending = Weiter zum Schluss
