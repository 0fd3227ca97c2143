concept = Concepto
relationship = Relación
trouble = Problema
power = Poder
absolute = Absoluto
aspect = Aspecto
concept-hint = Quién es, en pocas palabras.
relationship-hint = A quién ama, a quién le debe o a quién no perdona.
trouble-hint = Por qué acaba siempre en líos.
power-hint = Lo que puede hacer y el resto no.
absolute-hint = Lo que nunca falla en su especialidad. Uno por personaje y por especialidad.
aspect-hint = Cualquier cosa que sea cierta desde ahora.
world = Mundo
rule = Regla
absolute-in = Absoluto · { $niche }
blank-card = (en blanco)
helps = + Ayuda
no-tap = Sin invocar
hurts = − Estorba
act-one-name = Acto I · Planteamiento
act-two-name = Acto II · Nudo
act-three-name = Acto III · Desenlace
act-one-purpose = Muestren quién es quién y qué quiere. Armen líos; no resuelvan nada.
act-two-purpose = Que todo empeore. Enfrenten unos deseos con otros, y que lo hecho pase factura.
act-three-purpose = Respondan la gran pregunta. Gástenlo todo: no hay Acto IV.
top-up-rule = En cada Acto, los PJ reponen puntos hasta la cantidad inicial y conservan los que tengan de más.
reset-rule = En cada Acto, los PJ vuelven justo a la cantidad inicial.
carry-rule = Los PJ pasan de un Acto a otro con lo que tengan, sin reponer.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
deal-rule = Los PJ empiezan con { $points }, y la Dirección, con { $budget }.
usual-points = un punto por cada PJ
usual-budget = dos puntos más que el número de PJ
open-all-pay = Se puja en voz alta, y todo el mundo paga.
open-winner-pays = Se puja en voz alta, y solo paga quien decide.
sealed-all-pay = Se puja en secreto, y todo el mundo paga.
sealed-winner-pays = Se puja en secreto, y solo paga quien decide.
decides =
    { $count ->
        [one] Decide { AND($sides) }.
       *[other] { AND($sides) } deciden en común.
    }
pays = { $side } paga { $points }
earns = { $side } gana { $points }
no-points-move = No se mueve ningún punto.
payments = { AND($payments) }.
side-bid = { $side } pujó { $points }
bids-heard = { AND($bids) }.
scene-of-gm-alone = Mientras tanto, sin que nadie lo viera, la trama avanzó.
scene-of-gm = La trama alcanzó a { AND($guests) }.
scene-alone = Seguimos a { $caller }, a solas.
scene-with = { $caller } fue en busca de { AND($guests) }.
no-opposition = Aún no hay oposición: inventa un PNJ que se interponga.
bare-wall = El muro está vacío: añade algo sobre el mundo.
blanks-left =
    { $count ->
        [one] Queda { $count } carta en blanco por escribir.
       *[other] Quedan { $count } cartas en blanco por escribir.
    }
no-concept = Aún sin Concepto: { AND($names) }.
no-relationship = Aún sin Relación: { AND($names) }.
left-blank = (quedó en blanco)
log-house = Reglas de la casa: { $rules }
log-genre = Género: { $genre }
log-plan = Se planeó la temporada.
log-joined-table = { $name } se unió a la mesa.
log-unseated = Se quitó a { $name } de la mesa.
log-names = Se anotaron los nombres de { $name }.
log-gm = Dirección: { $name }
log-back = { $name } volvió.
log-turn-passed = Pasó el turno.
log-npc = { $writer } creó un PNJ: { $npc }.
log-added = { $writer } añadió «{ $card }» para { $owner }.
log-added-for-a-point = { $writer } añadió «{ $card }» para { $owner }, por 1 punto.
log-offered = { $writer } ofreció «{ $card }» a { $owner }.
log-accepted = { $owner } aceptó «{ $card }», de { $writer }.
log-accepted-for-a-point = { $owner } aceptó «{ $card }», de { $writer }, por 1 punto.
log-declined = { $owner } rechazó «{ $card }».
log-reworded = «{ $old }» ahora dice «{ $new }».
log-retired = Se retiró «{ $card }».
log-begun = Empezó el Acto I y se repartieron los puntos.
log-called = { $caller } pidió una escena.
log-called-with = { $caller } pidió una escena con { AND($guests) }.
log-invited = Invitaron a { $name } a la escena.
log-crashed = { $name } se coló en la escena, por 1 punto.
log-stepped-out = { $name } salió de la escena.
log-scene-ended = Terminó la escena.
log-passed = { $name } pasó.
log-given = La mesa le dio un punto a { $name }.
log-taken = La mesa le quitó un punto a { $name }.
log-act-began = Empezó el { $act }.
log-last-act-ended = Terminó el Acto III, y con él, el episodio.
log-skipped = La mesa saltó al Acto III.
log-episode-ended = La mesa terminó el episodio.
log-conflict = Empezó un conflicto entre { AND($sides) }.
log-enlisted = { $name } se unió al conflicto.
log-withdrew = { $name } se retiró del conflicto.
log-sealed = { $name } selló una puja.
log-unsent-bid = Una puja sellada quedó fuera de esta copia.
log-dropped = Se descartó el conflicto.
log-recount = Lo que pasó: { $text }
log-question = La gran pregunta: { $text }
log-complication = La complicación: { $text }
log-no-pins = No hay nada fijado.
quoted = «{ $text }»
log-pinned = Fijado: { AND($cards) }.
log-epilogue = Epílogo de { $name }: { $text }
log-seats = Nuevo orden de los asientos: { AND($names) }.
log-put-away = Se apartó a { $npc }.
log-brought-out = { $npc } vuelve al tablero.
log-place = Dónde ocurre la escena: { $place }
log-want = Qué quiere quien la pidió: { $want }
log-about = Trata de «{ $card }».
log-npc-in = { $npc } está en la escena.
log-npc-out = { $npc } salió de la escena.
log-gathering = Un conflicto espera a sus bandos.
log-stands-for = La Dirección representa a { $npc }.
log-bid-called = { $name } pujó { $points }.
previously = En episodios anteriores…
building = Creación
the-end = Fin
episode-progress = Episodio { $number } · { $stage }
untitled-story = Historia sin título
genre-story = Historia: { $genre }
log-gm-turn = Le toca a la Dirección.
log-turn = Le toca a { $name }.
log-no-tap = { $name } no invoca nada.
log-card-helps = { $name } invocó «{ $card }», que ayuda.
log-card-hurts = { $name } invocó «{ $card }», que estorba.
log-helps = { $name } invocó un aspecto, que ayuda.
log-hurts = { $name } invocó un aspecto, que estorba.
log-tied = Hay empate entre { AND($sides) }.
their-turn = Su turno
yet-to-call = Falta su escena
has-called = Ya pidió
passed = Pasó
in-scene = En escena
not-in-it = Fuera
away = Ausente
too-few-players = Una historia necesita al menos dos participantes, además de la Dirección.
deal =
    { $points ->
        [one] Cada PJ recibe { $points } punto, y la Dirección, { $budget }.
       *[other] Cada PJ recibe { $points } puntos, y la Dirección, { $budget }.
    }
gm-turn = Turno de la Dirección
turn-of = Turno de { $name }
prompt-own = Tu { $kind }
prompt-rule = Una regla del mundo
prompt-offer = Una oferta para { $name }
prompt-other = El PJ de otra persona
an-antagonist = Sugerir antagonista
prompt-bystander = Otro personaje
who-is-at-odds = ¿Quiénes se enfrentan?
gather-advice = Toca una carta por bando, o un nombre si ese bando va sin carta.
who-opposes = ¿Quién se opone a { $name }?
bids-are-being-sealed = Se están sellando las pujas
level = Hay empate entre { AND($sides) }
level-advice = Pujen más, o compartan: { $verdict }
sealed-advice = Cada bando puja a escondidas, y todo se muestra a la vez.
side-has-bid = { $stance } · pujó { $points }
side-bids = { $stance } · puja
side-earns = { $stance } · gana 1
card-of = «{ $card }» ({ $owner })
will-be-offered = Se ofrecerá
already-here = Ya está
left-out-no-pc = Queda fuera: { $name } aún no está en la mesa.
left-out = Queda fuera: { $reason }
intake-cost =
    { $points ->
        [one] A { $name } le cuesta { $points } punto.
       *[other] A { $name } le cuesta { $points } puntos.
    }
everyone-has-had-a-scene = Todo el mundo tuvo su escena
finale-next = La última escena: llega el gran final
who-calls-the-next-scene = ¿Quién pide la próxima escena?
least-seen = Con menos escenas hasta ahora: { AND($names) }.
loose-thread = Nadie ha usado «{ $card }».
finale-of = Gran final: escena de { $name }
scene-of = Escena de { $name }
scene-company = Con { AND($names) }
what-happened-in-that-scene = ¿Qué pasó en esa escena?
how-did-it-come-out = ¿Cómo acabó?
slot-is-over = Ya pasó la hora de acabar
pace-too-fast =
    { $scenes ->
        [one] Queda { $scenes } escena, de menos de un minuto
       *[other] Quedan { $scenes } escenas, de menos de un minuto
    }
pace =
    { $scenes ->
        [one] Queda { $scenes } escena, de { $minutes } min
       *[other] Quedan { $scenes } escenas, de { $minutes } min
    }
scenes-left =
    { $scenes ->
        [one] Queda { $scenes } escena en este Acto
       *[other] Quedan { $scenes } escenas en este Acto
    }
points-stay = sigue con { $points }
points-change = { $before } → { $after }
episode-ends = Así termina el episodio. Después vienen los epílogos.
end-act = Terminar { $act }
passes-for = Esto cuenta como pasar para { AND($names) }.
end-the-episode = Terminar episodio
begin-act = Empezar { $act }
house-settled = Esto queda fijado hasta el próximo episodio.
a-new-npc = Un PNJ nuevo
everyone-has-a-spotlight = Cada PJ tiene su foco.
no-spotlight = Aún sin foco: { AND($names) }.
offer-advice = { $name }, puedes negarte, pero un sí mejora la historia.
offer-price = Si aceptas, a { $name } le cuesta { $points }.
offers-waiting = Hay { $count } más en espera.
offer-label = { $writer } ofrece a { $owner } · { $kind }
card-heading = { $owner } · { $kind }
note-place = Dónde: { $place }
note-want = Quiere: { $want }
note-both = { $first } · { $second }
