paste-too-large = Supera el límite de 200 KB para pegar. Pega solo una parte.
not-utf8 = Algunas letras no se pueden leer. Guárdalo como texto UTF-8 y vuelve a intentarlo.
kind-of-card = Tipo de carta
yes-hides-the-row = Sí es boca abajo
yes-shows-the-row = Sí es boca arriba
first-name = Nombre de pila
last-name = Apellido
leave-out = Dejar fuera
columns-taken-for = Las columnas de tus tablas
players-will-see = Lo verá la mesa
only-you = Solo tú
to-be-added = Se añadirá
to-be-left-out = Queda fuera
field-stays = Se queda «{ $words }», salvo que toques esto.
playset-line-unknown = Esto no es parte de un módulo tal como lo escribe Table Read.
tap-to-move = Toca un texto para pasarlo al otro lado, o ▾ para darle dueño, dividirlo o dejarlo fuera.
move-row = Mover: { $words }
what-is-this = ¿Qué es esto?
it-is-notes = Notas para un módulo
it-is-cards = Cartas para un mazo
it-is-names = Nombres de una clase
move-card-to = Mover a
take-the-first =
    { $count ->
        [one] Tomar el primer nombre
       *[other] Tomar los primeros { $count }
    }
paste-too-many = Eso tiene más de { $count } elementos. Pega solo una parte.
tap-if-title = Esto oculta todo lo que tiene debajo. Si solo es el título, tócalo.
heading-is-no-card = Solo es un encabezado: no será una carta.
whose-cards = De quién son las cartas
more-rows = { $count } más…
split-into-sentences = Dividir en frases
tap-to-take-for = Toca para tomarlo como: { $words }
paste-notes = Pegar notas
