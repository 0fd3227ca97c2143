concept = Konzept
relationship = Beziehung
trouble = Schwäche
power = Stärke
absolute = Gewissheit
aspect = Aspekt
concept-hint = Wer die Figur ist, in wenigen Worten.
relationship-hint = Wen sie liebt, wem sie etwas schuldet oder nicht verzeiht.
trouble-hint = Was sie immer wieder in Teufels Küche bringt.
power-hint = Was sie kann und andere nicht.
absolute-hint = Was auf ihrem Gebiet immer gilt. Eine pro Figur, eine pro Nische.
aspect-hint = Alles, was von jetzt an wahr ist.
world = Welt
rule = Regel
absolute-in = Gewissheit · { $niche }
blank-card = (leer)
helps = + Hilft
no-tap = Ohne Aspekt
hurts = − Schadet
act-one-name = Akt I · Einführung
act-two-name = Akt II · Zuspitzung
act-three-name = Akt III · Schluss
act-one-purpose = Zeigt, wer alle sind und was sie wollen. Stiftet Unruhe, klärt nichts.
act-two-purpose = Macht es schlimmer. Lasst Ziele aufeinanderprallen und Rechnungen fällig werden.
act-three-purpose = Beantwortet die große Frage. Gebt alles aus: Es gibt keinen Akt IV.
top-up-rule = Jeder Akt füllt die SC auf den Startwert auf, Überschuss bleibt.
reset-rule = Jeder Akt setzt die SC genau auf den Startwert.
carry-rule = SC nehmen ihre Punkte von Akt zu Akt mit, ohne Nachschub.
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
deal-rule = Zum Start gibt es für jeden SC { $points } und für die SL { $budget }.
usual-points = so viele Punkte, wie SC mitspielen,
usual-budget = zwei Punkte mehr, als SC mitspielen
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
no-points-move = Die Punkte bleiben, wie sie sind.
payments = { AND($payments) }.
side-bid = { $side } bot { $points }
bids-heard = { AND($bids) }.
scene-of-gm-alone = Unterdessen nahm die Handlung im Verborgenen ihren Lauf.
scene-of-gm = Die Ereignisse holten { AND($guests) } ein.
scene-alone = Wir sahen { $caller }, ganz allein.
scene-with = { $caller } suchte { AND($guests) } auf.
no-opposition = Noch keine Gegenseite: Benenne einen NSC, der im Weg steht.
bare-wall = Die Pinnwand ist leer: Schreib etwas über die Welt.
blanks-left =
    { $count ->
        [one] Noch { $count } leere Karte auszufüllen.
       *[other] Noch { $count } leere Karten auszufüllen.
    }
no-concept = Noch ohne Konzept: { AND($names) }.
no-relationship = Noch ohne Beziehung: { AND($names) }.
left-blank = (leer gelassen)
log-house = Hausregeln: { $rules }
log-genre = Genre: { $genre }
log-plan = Die Staffel wurde geplant.
log-joined-table = { $name } kam an den Tisch.
log-unseated = { $name } wurde aus der Runde genommen.
log-names = Die Namen für { $name } sind notiert.
log-gm = SL: { $name }
log-back = { $name } kam zurück.
log-turn-passed = Die nächste Person ist dran.
log-npc = { $writer } benannte einen NSC: { $npc }.
log-added = { $writer } schrieb „{ $card }“ für { $owner }.
log-added-for-a-point = { $writer } schrieb „{ $card }“ für { $owner } und zahlte 1 Punkt.
log-offered = { $writer } bot „{ $card }“ für { $owner } an.
log-accepted = { $owner } nahm „{ $card }“ von { $writer } an.
log-accepted-for-a-point = { $owner } nahm „{ $card }“ von { $writer } an, für 1 Punkt.
log-declined = { $owner } lehnte „{ $card }“ ab.
log-reworded = „{ $old }“ lautet jetzt „{ $new }“.
log-retired = „{ $card }“ wurde abgelegt.
log-begun = Akt I begann, und die Punkte wurden ausgeteilt.
log-called = { $caller } rief eine Szene aus.
log-called-with = { $caller } rief eine Szene mit { AND($guests) } aus.
log-invited = { $name } wurde eingeladen.
log-crashed = { $name } platzte in die Szene, für 1 Punkt.
log-stepped-out = { $name } verließ die Szene.
log-scene-ended = Die Szene endete.
log-passed = { $name } passte.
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
log-dropped = Der Konflikt wurde fallen gelassen.
log-recount = Was geschah: { $text }
log-question = Die große Frage: { $text }
log-complication = Die Komplikation: { $text }
log-no-pins = Nichts ist angeheftet.
quoted = „{ $text }“
log-pinned = Angeheftet: { AND($cards) }.
log-epilogue = Epilog für { $name }: { $text }
log-seats = Die Sitzordnung ist jetzt: { AND($names) }.
log-put-away = { $npc } wurde beiseitegelegt.
log-brought-out = { $npc } ist wieder auf dem Spielfeld.
log-place = Ort der Szene: { $place }
log-want = Ziel der Szene: { $want }
log-about = Es geht um „{ $card }“.
log-npc-in = { $npc } ist in der Szene.
log-npc-out = { $npc } verließ die Szene.
log-gathering = Ein Konflikt wartet auf seine Seiten.
log-stands-for = Die SL spielt: { $npc }.
log-bid-called = { $name } bot { $points }.
previously = Was bisher geschah …
building = Aufbau
the-end = Ende
episode-progress = Folge { $number } · { $stage }
untitled-story = Geschichte ohne Titel
genre-story = Geschichte ({ $genre })
log-gm-turn = Die SL ist dran.
log-turn = { $name } ist dran.
log-no-tap = { $name } spielt nichts aus.
log-card-helps = { $name } spielte „{ $card }“ aus, und das hilft.
log-card-hurts = { $name } spielte „{ $card }“ aus, und das schadet.
log-helps = { $name } spielte einen Aspekt aus, der hilft.
log-hurts = { $name } spielte einen Aspekt aus, der schadet.
log-tied = { AND($sides) } liegen gleichauf.
their-turn = Ist dran
yet-to-call = Kommt noch
has-called = War dran
passed = Gepasst
in-scene = In der Szene
not-in-it = Nicht dabei
away = Abwesend
too-few-players = Eine Geschichte braucht außer der SL mindestens zwei Mitspielende.
deal =
    { $points ->
        [one] Jeder SC bekommt { $points } Punkt, die SL { $budget }.
       *[other] Jeder SC bekommt { $points } Punkte, die SL { $budget }.
    }
gm-turn = Die SL ist dran
turn-of = { $name } ist dran
prompt-own = Deine Figur: { $kind }
prompt-rule = Eine Regel der Welt
prompt-offer = Ein Angebot für { $name }
prompt-other = Die Figur von jemand anderem
an-antagonist = Gegenseite vorschlagen
prompt-bystander = Wer noch vorkommt
who-is-at-odds = Wer gerät aneinander?
gather-advice = Tippt für jede Seite auf eine Karte, oder auf den Namen, wenn sie ohne Karte antritt.
who-opposes = Wer ist gegen { $name }?
bids-are-being-sealed = Es wird geheim geboten
level = { AND($sides) } liegen gleichauf
level-advice = Bietet mehr oder teilt: { $verdict }
sealed-advice = Alle bieten geheim, dann wird alles auf einmal gezeigt.
side-has-bid = { $stance } · Gebot { $points }
side-bids = { $stance } · bietet
side-earns = { $stance } · bekommt 1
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
finale-next = Die letzte Szene: Jetzt kommt das Finale
who-calls-the-next-scene = Wer ruft die nächste Szene aus?
least-seen = Bisher am wenigsten zu sehen: { AND($names) }.
loose-thread = „{ $card }“ hat noch niemand aufgegriffen.
finale-of = Finale: Szene von { $name }
scene-of = Szene von { $name }
scene-company = Dabei: { AND($names) }
what-happened-in-that-scene = Was ist in der Szene passiert?
how-did-it-come-out = Wie ist es ausgegangen?
slot-is-over = Die Endzeit ist vorbei
pace-too-fast =
    { $scenes ->
        [one] Noch { $scenes } Szene, unter einer Minute
       *[other] Noch { $scenes } Szenen, je unter einer Minute
    }
pace =
    { $scenes ->
        [one] Noch { $scenes } Szene, { $minutes } Min.
       *[other] Noch { $scenes } Szenen, je { $minutes } Min.
    }
scenes-left =
    { $scenes ->
        [one] Noch { $scenes } Szene in diesem Akt
       *[other] Noch { $scenes } Szenen in diesem Akt
    }
points-stay = bleibt bei { $points }
points-change = { $before } → { $after }
episode-ends = Damit endet die Folge. Dann kommen die Epiloge.
end-act = { $act } beenden
passes-for = Damit wird für { AND($names) } gepasst.
end-the-episode = Folge beenden
begin-act = { $act } beginnen
house-settled = Das steht bis zur nächsten Folge fest.
a-new-npc = Neuer NSC
everyone-has-a-spotlight = Alle kommen einmal ins Rampenlicht.
no-spotlight = Noch ohne Rampenlicht: { AND($names) }.
offer-advice = { $name }, du darfst ablehnen, aber ein Ja macht die bessere Geschichte.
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
note-both = { $first } · { $second }
