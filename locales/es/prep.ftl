playset-full = En un módulo caben { $people } personajes y { $cards } cartas, de las cuales { $notes } pueden ser notas.
world-may-not-fit = Este mundo llega al tamaño máximo de un módulo, así que puede haber quedado algo fuera.
playset-name-taken = Ya hay alguien que se llama { $name }.
playset-has-card = Esa carta ya está.
playset-not-face-down = Solo pueden ir boca abajo los PNJ, sus cartas y las cartas sobre el mundo.
playset-too-large = Supera el límite de un módulo, que es de 200 KB.
playset-foreign = No es un módulo, porque ninguna línea dice «{ $mark } 1». Aun así, puedes pegarlo dentro de uno: ve a «Organizar» y luego a «Módulos».
playset-twice = Aquí empieza un segundo módulo. Impórtalos de uno en uno.
fault-on-line = Línea { $line }: { $cause }
character-of-that-name = { $name } (PJ)
prepared-is-taken = Eso ya está en la mesa.
log-claimed = Alguien eligió un personaje preparado.
log-turned-up = El máster reveló una carta.
log-unmasked = El máster reveló un secreto sobre { $npc }.
log-face-down = Algo que vuelve a estar boca abajo.
log-typo = El cambio en «{ $card }» solo corrigió una errata.
log-no-typo = El cambio en «{ $card }» modificó los hechos.
log-production = El grupo va a representar { $title }.
log-no-production = El grupo se lo inventará todo.
prep = Módulos
prep-is = Un módulo es una historia de Tres Actos lista para jugar, con su mundo y sus personajes. Dirige uno de los nuestros, o crea uno nuevo y pega tus notas.
your-playsets = Tus módulos
ready-playsets = Listos para jugar
new-playset = Nuevo módulo
untitled-playset = Módulo sin título
run-this = Dirigir este
make-it-mine = Copiar y editar
copy-mark = copia
played-mark = tras jugar
playset = Módulo
playset-not-kept = No se pudo guardar este módulo en el dispositivo. Guárdalo ahora en un archivo, para no perderlo.
playset-file-holds = Un archivo de texto que cualquiera puede leer, cambiar e importar. Lleva también los secretos y las notas.
playset-is-for-the-gm = Esta página es solo para el máster. Todo es opcional, y cada cambio se guarda al momento.
premise = Premisa
premise-hint = Unas frases para leer en voz alta
pc = Personaje
pcs-to-claim = Personajes para elegir
pcs-are = Cada participante elige uno o crea el suyo. Puede que algunos queden sin elegir, así que relaciónalos con los PNJ y no entre sí.
leading-questions = Preguntas para la mesa
questions-are = La mesa las ve antes del Acto I.
for-the-gm = Solo para el máster
private-notes = Notas privadas
scene-ideas = Ideas de escenas para el { $act }
face-down = Boca abajo
face-down-is = Nadie la ve hasta que la reveles.
add-a-card = + Añadir
add-to = Añadir a: { $place }
add-an-npc = Añadir un PNJ
add-a-pc = Añadir un personaje
card = Carta
its-name = Nombre
paste-into-playset-how = Pega tus notas tal como están. Antes de añadir nada, podrás revisar lo que verá la mesa.
add-all-this = Añadir todo esto
pc-count =
    { $count ->
        [one] { $count } personaje
       *[other] { $count } personajes
    }
npc-count = { $count } PNJ
playset-will-come = Módulo: { $title } ({ $about } · { $secrets } boca abajo)
import-playsets =
    { $count ->
        [one] Importar { $count } módulo
       *[other] Importar { $count } módulos
    }
playsets-imported =
    { $count ->
        [one] Se importó { $count } módulo.
       *[other] Se importaron { $count } módulos.
    }
start-from-a-playset = O juega una que ya está lista
choose-a-character = Toca un personaje para jugar con él.
any-card-can-change = Cualquier carta se puede cambiar después. El personaje que nadie elija se queda fuera de la historia.
play-as = Jugar con { $pc }
your-name = Tu nombre
or-make-your-own = O crea tu propio personaje
ask-the-table = Preguntas para hacerle a la mesa
change-cards-first = Ver antes el mundo
gms-cards = Cartas del máster
gm-cards-close = Esto se cierra solo si nadie lo toca.
turn-it-up = Revelarla
saved-as-a-playset = Se guardó. Para jugarlo, toca «Nueva historia» en Inicio.
plan-a-season = Planear una temporada
remove-last-episode = Quitar el último
last-change-was = El último cambio en esta carta
fixed-a-typo = Corrigió una errata
changed-the-facts = Modificó los hechos
typo-is = La historia cita cada carta tal como estaba en su momento, con las erratas corregidas.
ready-production = Obra preparada
productions-are = Cada una trae un título, un comienzo, papeles y utilería. Usen lo que quieran.
the-production = Papeles y utilería
no-production = Mejor inventarlo todo
props = Utilería
