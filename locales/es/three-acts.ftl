concept = Concepto
relationship = Relación
trouble = Problema
power = Poder
absolute = Absoluto
aspect = Dato
concept-hint = Quién es, en pocas palabras.
relationship-hint = A quién ama, a quién le debe o a quién no perdona.
trouble-hint = Por qué acaba siempre en líos.
power-hint = Lo que puede hacer y el resto no.
absolute-hint = Algo que siempre se cumple en su especialidad. Cada personaje puede tener uno.
aspect-hint = Cualquier cosa que sea cierta desde ahora.
world = Mundo
rule = Regla
absolute-in = Absoluto · { $niche }
blank-card = (en blanco)
helps = + Ayuda
no-tap = Sin carta
hurts = − Estorba
act-one-name = Acto I · Planteamiento
act-two-name = Acto II · Nudo
act-three-name = Acto III · Desenlace
act-one-purpose = Muestren quién es cada cual y qué quiere. Métanse en líos y no resuelvan nada.
act-two-purpose = Que todo empeore. Enfrenten a los personajes, y que el Acto I les pase factura.
act-three-purpose = Respondan la gran pregunta. Únanse y denlo todo.
top-up-rule = En cada nuevo Acto, quien tenga menos puntos que al principio los repone. Quien tenga más los conserva.
reset-rule = En cada nuevo Acto, cada participante vuelve a tener justo los puntos del principio.
carry-rule = Cada participante conserva sus puntos de un Acto a otro, y no recibe más.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
deal-rule = Cada participante empieza con { $points }, y el máster, con { $budget }.
usual-points = tantos puntos como participantes haya
usual-budget = dos puntos más que el número de participantes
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
no-points-move = Nadie paga nada.
payments = { AND($payments) }.
side-bid = { $side } pujó { $points }
bids-heard = { AND($bids) }.
scene-of-gm-alone = Mientras tanto, sin que nadie lo viera, la trama avanzó.
scene-of-gm = La trama alcanzó a { AND($guests) }.
scene-alone = Seguimos a { $caller }, a solas.
scene-with = { $caller } fue en busca de { AND($guests) }.
no-opposition = Aún no hay nadie que se oponga a los personajes.
bare-wall = Aún no se sabe nada del mundo.
blanks-left =
    { $count ->
        [one] Queda { $count } carta en blanco por escribir.
       *[other] Quedan { $count } cartas en blanco por escribir.
    }
no-concept = Aún falta la carta de Concepto de { AND($names) }.
no-relationship = Aún falta una carta de Relación para { AND($names) }.
left-blank = (quedó en blanco)
log-house = Reglas de la casa: { $rules }
log-genre = Género: { $genre }
log-plan = Se planeó la temporada.
log-joined-table = { $name } se unió a la mesa.
log-unseated = Se quitó a { $name } de la mesa.
log-names = Se cambió el nombre de { $name }.
log-gm = Máster: { $name }
log-back = { $name } volvió.
log-turn-passed = El turno pasó a la siguiente persona.
log-npc = { $writer } creó un PNJ: { $npc }.
log-added = { $writer } añadió «{ $card }» para { $owner }.
log-added-for-a-point = { $writer } añadió «{ $card }» para { $owner }, por 1 punto.
log-offered = { $writer } ofreció «{ $card }» a { $owner }.
log-accepted = { $owner } aceptó «{ $card }», de { $writer }.
log-accepted-for-a-point = { $owner } aceptó «{ $card }», de { $writer }, por 1 punto.
log-declined = { $owner } rechazó «{ $card }».
log-reworded = «{ $old }» ahora dice «{ $new }».
log-retired = Se apartó «{ $card }».
log-begun = Empezó el Acto I y se repartieron los puntos.
log-called = { $caller } pidió una escena.
log-called-with = { $caller } pidió una escena con { AND($guests) }.
log-invited = Invitaron a { $name } a la escena.
log-crashed = { $name } entró en la escena, por 1 punto.
log-stepped-out = { $name } salió de la escena.
log-scene-ended = Terminó la escena.
log-passed = { $name } se saltó su escena.
log-given = La mesa le dio un punto a { $name }.
log-taken = La mesa le quitó un punto a { $name }.
log-act-began = Empezó el { $act }.
log-last-act-ended = Terminó el Acto III, y con él, el episodio.
log-skipped = La mesa saltó al Acto III.
log-episode-ended = La mesa terminó el episodio.
log-conflict = Empezó un conflicto entre { AND($sides) }.
log-enlisted = { $name } se unió al conflicto.
log-withdrew = { $name } salió del conflicto.
log-sealed = { $name } pujó en secreto.
log-unsent-bid = Una puja secreta quedó fuera de esta copia.
log-dropped = Se canceló el conflicto.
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
log-want = Lo que quiere: { $want }
log-about = Trata de «{ $card }».
log-npc-in = { $npc } está en la escena.
log-npc-out = { $npc } salió de la escena.
log-gathering = Empezó un conflicto.
log-stands-for = El máster lleva a { $npc } en este conflicto.
log-bid-called = { $name } pujó { $points }.
previously = En episodios anteriores…
building = Creación
the-end = Fin
episode-progress = Episodio { $number } · { $stage }
untitled-story = Historia sin título
genre-story = Historia: { $genre }
log-gm-turn = Le toca al máster.
log-turn = Le toca a { $name }.
log-no-tap = { $name } no usa ninguna carta.
log-card-helps = { $name } usó «{ $card }», que ayuda.
log-card-hurts = { $name } usó «{ $card }», que estorba.
log-helps = { $name } usó un dato que ayuda.
log-hurts = { $name } usó un dato que estorba.
log-tied = Hay empate entre { AND($sides) }.
their-turn = Su turno
yet-to-call = Falta su escena
has-called = Ya tuvo escena
passed = Se la saltó
in-scene = En la escena
not-in-it = En otra parte
away = Ausente
too-few-players = Una historia necesita al menos dos participantes, además del máster.
deal =
    { $points ->
        [one] Cada participante recibe { $points } punto, y el máster, { $budget }.
       *[other] Cada participante recibe { $points } puntos, y el máster, { $budget }.
    }
gm-turn = Turno del máster
turn-of = Turno de { $name }
prompt-own = Tu { $kind }
prompt-rule = Una regla del mundo
prompt-offer = Una oferta para { $name }
prompt-other = El personaje de otra persona
an-antagonist = Sugerir antagonista
prompt-bystander = Alguien más de la historia
who-is-at-odds = ¿Quiénes se enfrentan?
gather-advice = Di qué quieres. Luego toca la carta que usas, o tu emblema para no usar ninguna.
who-opposes = ¿Quién se opone a { $name }?
bids-are-being-sealed = Se está pujando en secreto.
level = Hay empate entre { AND($sides) }.
level-advice = Pujen más, o decidan en común.
sealed-advice = Cada bando puja en secreto, y todas las pujas se muestran a la vez.
side-has-bid = { $stance } · pujó { $points }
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
finale-next = Queda una escena: el gran final
who-calls-the-next-scene = ¿Quién pide la próxima escena?
scene-of = Escena de { $name }
scene-company = Con { AND($names) }
what-happened-in-that-scene = ¿Qué pasó en esa escena?
how-did-it-come-out = ¿Cómo acabó?
slot-is-over = Se les acabó el tiempo
pace-too-fast =
    { $scenes ->
        [one] Queda { $scenes } escena · menos de un minuto
       *[other] Quedan { $scenes } escenas en total · menos de un minuto cada una
    }
pace =
    { $scenes ->
        [one] Queda { $scenes } escena · aprox. { $minutes } min
       *[other] { $scenes } escenas más en total · { $minutes } min cada una
    }
scenes-left =
    { $scenes ->
        [one] Queda { $scenes } escena en este Acto
       *[other] Quedan { $scenes } escenas en este Acto
    }
end-act = Terminar { $act }
house-settled = El Acto I ya empezó, así que esto no se puede cambiar hasta el próximo episodio.
a-new-npc = Un PNJ nuevo
everyone-has-a-spotlight = Cada personaje protagoniza algún episodio.
no-spotlight = Aún sin episodio propio: { AND($names) }.
offer-advice = { $name }, puedes decir que no, pero un sí suele mejorar la historia.
offer-price = Si aceptas, a { $name } le cuesta { $points }.
offers-waiting = Hay { $count } más en espera.
offer-label = { $writer } ofrece a { $owner } · { $kind }
card-heading = { $owner } · { $kind }
note-place = Dónde: { $place }
note-want = Quiere: { $want }
log-way = La mesa eligió cómo crear su mundo: { $way }.
log-prompt-skipped = Se saltó una pregunta.
log-short-name = A { $name } le dicen { $short }.
log-transferred = «{ $card }» ahora es una carta sobre { $owner }.
log-played-on = La mesa siguió jugando.
log-twist = Un giro: { $twist }
log-break = La mesa hizo un descanso.
log-paired = Desde ahora, cada escena cuenta para dos personas.
log-unpaired = Desde ahora, cada cual vuelve a tener su propia escena.
log-montage = El resto de este Acto pasó a ser un montaje.
log-glimpse = { $name }, en el montaje: { $sentence }
log-ending-went-on = La ronda final siguió adelante.
log-backed = { $name } apoyó a { $side }.
allies-rule = Cualquier otro personaje de la escena puede apoyar a un bando que puja, por 1 punto.
act-one-part = Planteamiento
act-two-part = Nudo
act-three-part = Desenlace
way-quick = Rápido
way-round = Por turnos
way-phones = En teléfonos
way-paper = En papel
backing = Apoya
pick-name = ¿Cómo se llama tu personaje?
pick-concept = ¿Quién es { $name }?
pick-trouble = ¿Qué mete en líos a { $name }?
pick-power = ¿Qué hace bien { $name }?
pick-tie = ¿Qué hay entre { $name } y { $other }?
pick-fact = ¿Qué es cierto en este mundo?
pick-antagonist = ¿Quién se interpone en su camino?
someone-else = Otro personaje
an-enemy = Antagonista
a-bystander = Alguien más
is-ahead = { $name } lleva ventaja.
score = { $winner } contra { $loser }
tell-us =
    { $count ->
        [one] { AND($names) }, cuéntanos qué pasa.
       *[other] { AND($names) }, cuenten en común qué pasa.
    }
earn-a-point =
    { $count ->
        [one] { AND($names) } gana un punto.
       *[other] { AND($names) } ganan un punto cada cual.
    }
back-side = Apoyar a { $name } por { $points }
backed-by = con apoyo de { AND($names) }
act-kicker =
    { $minutes ->
        [one] { $part } · cerca de { $minutes } minuto
       *[other] { $part } · unos { $minutes } minutos
    }
points-are-dealt = Estos son sus puntos.
points-are-topped-up = Se reponen los puntos.
points-are-reset = Los puntos se reparten de nuevo.
points-are-kept = Cada cual conserva sus puntos.
take-a-break = Descansar { $minutes } min
break-is-over = Se acabó el descanso
back-in = Volvemos en { $minutes } min, o cuando quieran.
glimpse-of = { $name }, en una frase: ¿qué vemos?
the-finale = El gran final
meanwhile = Mientras tanto, en otro lugar
alone = { $name }, a solas
round-of = Ronda { $round } de { $rounds }
time-to-begin = Es hora de empezar el Acto I
minutes-left =
    { $minutes ->
        [one] Queda { $minutes } min
       *[other] Quedan { $minutes } min
    }
plan-building = { $minutes } min para crear el mundo
plan-break = Un descanso de { $minutes } min antes del Acto II
what-becomes-of = ¿Qué será de { $name }?
favourite-moment = { $name }, ¿cuál fue tu momento favorito?
what-is-it-called = ¿Cómo se llama esta historia?
all-back = Todos con { $name }, por { $points } cada uno
pick-second-antagonist = ¿Quién más está en su contra?
many-level = Hay { $count } bandos empatados.
tell-us-with-allies = { $name } y compañía, cuéntennos cómo acaba.
gather-a-crowd = Una persona encabeza cada bando. Di qué quieres y toca una carta o tu emblema. El resto puede apoyar una puja.
that-was-the-last-scene = Esa fue la última escena
to-settle = Queda por resolver: { AND($cards) }.
what-is-the-answer = Para toda la mesa: ¿cuál es la respuesta?
how-did-it-all-end = ¿Cómo acabó todo?
say-how-settled = Digan en voz alta en qué quedó cada cosa: { AND($cards) }.
log-helped = { $name } apoyó a su bando con «{ $card }».
gather-for-the-finale = El máster toca una carta, y quien encabeza, otra. Después va el resto.
tap-to-back = Toca una carta para apoyar por { $points }.
tap-to-flip = Si la carta roja debe ayudar, tócala otra vez.
backed-by-many =
    { $count ->
        [one] con { $count } persona de su lado
       *[other] con { $count } personas de su lado
    }
finale-purpose = Está todo el mundo. Digan dónde están y qué hay en juego.
finale-against = { $name } espera. Digan dónde se encuentran y qué hay en juego.
bid-advice = Pujen puntos. Se paga, se gane o no.
backing-advice = Para apoyar, toca tu emblema.
what-happened-after-that = ¿Qué pasó después del conflicto?
wins-with-no-bid = { $name } gana sin pujas.
helping-wins = Una carta que ayuda gana a quien no usa ninguna.
hurting-loses = Una carta que estorba pierde.
end-act-early = Terminar ya { $act }
on-to-the-ending = Pasar al final
