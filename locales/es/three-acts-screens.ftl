stays-true = Sigue siendo cierto
pinned = Fijada
the-scene-is-about-it = La escena trata de esto
card-with-state = { $card }. { $state }
seat-with-points =
    { $points ->
        [one] { $names }, { $points } punto. { $standing }
       *[other] { $names }, { $points } puntos. { $standing }
    }
seat-before-deal = { $names }. { $standing }
find-a-card = Buscar una carta
no-card-matches = Ninguna carta coincide.
stays-true-hint = Una carta con borde, como un absoluto. Ningún resultado puede desmentirla.
helps-hint = Invocada, y juega a favor de su bando.
hurts-hint = Invocada, y juega en contra de su bando, que gana 1.
pinned-hint = El Acto III debe resolverla, o la escena trata de ella.
what-the-marks-mean = Qué significan las marcas
seat-can-call = { $seat }. Pedir escena
cards-of = Cartas de { $name }
spotlight = Foco
in-it = Presente
wall-is-for = Aquí van el mundo, sus reglas y sus PNJ.
all-cards =
    { $count ->
        [one] Ver su carta
       *[other] Ver las { $count } cartas
    }
the-board = El tablero
seats = Asientos
ready-for-act-one = ¿Vamos al Acto I?
well-built = Cada PJ tiene un concepto y un vínculo, y hay contra quién luchar. Adelante.
thinly-built = Ya pueden empezar. Para la Dirección, esto es lo que queda flojo:
name-character-of = Ponle nombre al PJ de { $player }
deal-for-two = Con dos PJ, dar 3 a cada uno
begin-act-one = Repartir y empezar el Acto I
retire-it = Retirar
top-up = Reponer
reset = Reiniciar
carry-over = Mantener
each-players-points = Puntos de cada PJ
one-for-each-player = Uno por PJ
gm-budget = Presupuesto de la Dirección por Acto
players-plus-two = N.º de PJ + 2
at-a-new-act = Al cambiar de Acto
who-pays-a-bid = Quién paga la puja
everyone = Todo el mundo
only-the-winner = Solo quien gana
pay-is = Si perder también cuesta, nadie puja por pujar. Si solo paga quien gana, las pujas suben más.
bids = Pujas
called-aloud = En voz alta
sealed = Secretas
sealed-is = Las pujas secretas se hacen en los teléfonos, o pasándose la tableta, y se muestran todas a la vez. Es más lento, y más tenso.
slot-time-is = La barra mostrará los minutos que quedan por escena, y se ofrecerán atajos si no da tiempo.
we-must-finish-by = Hay que terminar a las
no-end-time = Sin hora límite
slot-has-passed = Esa hora ya ha pasado.
slot-ends-in = Faltan { $hours } h { $minutes } min.
slot-ends-soon = Faltan { $minutes } min.
slot-overruns = A este ritmo no dará tiempo.
skip-to-act-iii = Saltar al Acto III
end-the-episode-here = Terminar aquí el episodio
add-cards =
    { $count ->
        [one] Añadir { $count } carta
       *[other] Añadir { $count } cartas
    }
add-cards-for =
    { $count ->
        [one] Añadir { $count } carta ({ $price })
       *[other] Añadir { $count } cartas ({ $price })
    }
paste-how = Una carta por línea. Cada línea puede empezar por Concepto:, Problema:, Absoluto (especialidad):, Mundo:, Regla: o PNJ:. También sirven encabezados de Markdown y filas de una hoja de cálculo.
the-list = La lista
scan-again-later = Escanéala de nuevo más tarde para lo que quede fuera. Nada entra dos veces.
npcs = PNJ
here = Aquí
move-up = Subir
move-up-named = Subir: { $name }
players-names = Nombres de quienes juegan
show-the-cast-to-phones = Mostrar el elenco a los teléfonos
newcomer-terms = Sus cartas son gratis hasta que empiece el Acto I. Para escribirlas, toca «Antes, escribir cartas».
latecomer-terms = Recibe los puntos iniciales de este Acto, una escena que pedir y su primer aspecto gratis.
a-latecomer = Alguien que llega tarde
join = Unirse
bring-out = Traer
this-episode = Episodio { $number } (este)
spotlight-is = Dedica cada episodio a la historia de un personaje. El foco da protagonismo, pero ninguna ventaja.
plan-another-episode = Planear otro episodio
on-this-device = En este dispositivo
next-episode = Siguiente episodio
next-episode-is-stale = El siguiente episodio ya está en marcha, pero este cambió después de empezarlo. Si lo empiezas de nuevo, se conservan los dos.
carry-on-with-it = Seguir con él
begin-it-again = Empezarlo de nuevo
seat = Asiento
the-gms-name = Nombre de quien dirige
has-points =
    { $points ->
        [one] { $name } tiene { $points } punto
       *[other] { $name } tiene { $points } puntos
    }
take-a-point = Quitar un punto
give-a-point = Dar un punto
pass-this-act = Pasar en este Acto
or-your-own = U otro distinto
genre-hint = Atraco de época, terror acogedor…
decide-later = Decidir luego
big-question-how = Tras el Acto I, acuerden qué pregunta plantea de verdad esta historia. Luego la Dirección la complica. Basta con decirlo en voz alta.
the-gms-complication = La complicación de la Dirección
framing-how = Unas palabras en cada campo, si quieres. Quedan a la vista hasta que termine la escena.
where-is-it = ¿Dónde ocurre?
place-hint = Al final del muelle, al amanecer
what-do-you-want = ¿Qué quieres?
want-hint = Recuperar el libro de cuentas
gm-notes-warning = Que el resto mire a otro lado. Esto no sale en el diario, la pantalla común, los recuerdos ni las copias que envíes.
show-gm-notes = Dirijo yo: mostrarlas
epilogues-how = Una última ronda: cada cual cuenta en una frase qué es de su personaje.
reuse-world-is = Una copia es una historia nueva en este mundo, para jugarla ya. Un módulo queda en Preparar, para editarlo y jugarlo cuantas veces quieras.
reuse-world = Reutilizar el mundo
epilogue-of = Epílogo de { $name }
which-genre = ¿Qué clase de historia es?
who-is-playing = ¿Quién juega?
players-how = Todo el mundo menos la Dirección, en el orden en que se sientan. Los personajes vienen después.
every-card = Todas las cartas
gms-notes = Notas de Dirección
slot-time = Hora límite
this-story = Esta historia
title-and-genre = Título y género
this-weeks-spotlight = Esta semana, el foco está en { $name }
who-came = ¿Quién vino?
still-happy = ¿Siguen valiendo las líneas y velos?
someone-new = Alguien más
write-cards-first = Antes, escribir cartas
season = Temporada
story-asks = Van a inventar una historia en grupo, y puede ir a parar a cualquier parte.
hand-this-to = Pásale esto a { $name }
everyone-else-look-away = El resto, a mirar a otro lado.
i-am = Soy { $name }
back = Atrás
reveal = Revelar
all-bids-are-in = Ya están todas las pujas
put-tablet-back = Deja la tableta otra vez en el centro.
what-do-you-bid = { $name }, ¿cuánto pujas?
seal-it = Sellar
pick-a-number-first = Primero elige un número.
how-to-call = Toca tu nombre, o una carta para pedir una escena sobre ella.
gm-calls = Pide Dirección
end-the-act = Terminar el Acto
name-the-big-question = Plantear la gran pregunta
short-of-time = Poco tiempo
round-number = Ronda { $number }
next-turn = Siguiente turno
first-name-your-character = Primero, ponle nombre a tu personaje
pick-one-for-me = Elige por mí
nobody-open = Podrás ofrecer ideas a otros PJ cuando tengan nombre y una carta. Por ahora, sáltate esto.
prompt-number = Propuesta { $number }
numbered = { $number } · { $text }
tap-to-take-it = Toca para usarla
another = Otra
write = Escribir
scene-about = Trata de «{ $card }».
who-is-invited = { $name }, ¿a quién invitas?
how-to-invite = Toca los nombres de los PJ y PNJ que estén allí.
called-by = La pide
start-the-scene = Empezar escena
pass-instead = Mejor pasar
names-and-points = Nombres y puntos
call-a-scene-about-it = Pedir escena sobre esto
unpin = Soltar
pin = Fijar, para resolverla
is-outside-scene = { $name } no está en esta escena
is-in-scene = { $name } está en esta escena
invite = Invitar
crash =
    { $points ->
        [one] Colarse ({ $points } punto)
       *[other] Colarse ({ $points } puntos)
    }
step-out-of-the-scene = Salir de la escena
call-a-scene-with-them = Pedir escena con este PNJ
put-away = Apartar
adds-free = { $name } añade
offers-free = { $name } ofrece
adds-for =
    { $points ->
        [one] { $name } añade ({ $points } punto)
       *[other] { $name } añade ({ $points } puntos)
    }
offers-for =
    { $points ->
        [one] { $name } ofrece ({ $points } punto)
       *[other] { $name } ofrece ({ $points } puntos)
    }
add-an-aspect = Añadir un aspecto
written-by = Lo escribe
about = Sobre
paste-a-list = Pegar una lista
leave-it-blank-for-now = En blanco por ahora
leave-blank-for =
    { $points ->
        [one] En blanco por ahora ({ $points } punto)
       *[other] En blanco por ahora ({ $points } puntos)
    }
how-it-stands = Cómo va
drop-it = Descartar
share-the-outcome = Compartir resultado
resolve = Resolver
bid-again = Pujar otra vez
take-sealed-bids = Pujar en secreto
side-of = Bando de { $name }
bid-of = Puja de { $name }
bid-more = Pujar más
bid-points = Pujar { $points }
the-tray = La bandeja
offer = Ofrecer
accept = Aceptar
decline = Rechazar
later = Luego
add-aspect = + Aspecto
add-aspect-spoken = + Aspecto: añadir uno
still-true = Sigue siendo cierto después: { AND($cards) }
still-true-marked = Siguen siendo ciertas después: las { $count } cartas invocadas o con borde en el tablero.
optional-line = { $question } Una frase, si quieres
how-to-enter = Jueguen en voz alta. Toca un nombre para que entre alguien.
outcome = Resultado
conflict = Conflicto
end-the-scene = Terminar escena
set-the-scene = Situar la escena
whose-tap-is-it = ¿Quién la invoca?
stance-aloud = También cuenta un aspecto que solo se dice en voz alta.
withdraw = Retirarse
hand-card-to = Pasar la carta a { $name }
all-notes =
    { $count ->
        [one] Ver la nota del muro
       *[other] Ver las { $count } notas del muro
    }
npc-was-put-away = { $name } está fuera del tablero. Para que vuelva, toca Menú y luego Quién está.
card-is-theirs = Es de { $player }
