paste-too-large = Es demasiado para pegarlo de una vez: el límite es de 200 KB. Pega solo una parte.
not-utf8 = Algunas letras no se pueden leer. Guárdalo como texto UTF-8 y vuelve a intentarlo.
kind-of-card = Tipo de carta
yes-hides-the-row = «Sí» significa boca abajo
yes-shows-the-row = «Sí» significa boca arriba
first-name = Nombre de pila
last-name = Apellido
leave-out = Dejar fuera
columns-taken-for = Qué es cada columna
players-will-see = Lo verá la mesa
only-you = Solo tú
to-be-added = Se añadirá
to-be-left-out = Queda fuera
field-stays = Se queda «{ $words }», salvo que toques esto.
playset-line-unknown = Esta línea no es parte de un módulo.
tap-to-move = Toca un texto para pasarlo a la otra lista. Toca ▾ para decir de quién es, dividirlo o dejarlo fuera.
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
tap-if-title = Quienes juegan no verán nada de lo que hay debajo de esto. Si solo es un título, tócalo.
heading-is-no-card = Esto es solo un encabezado, así que no será una carta.
whose-cards = De quién son las cartas
more-rows = { $count } más…
split-into-sentences = Dividir en frases
tap-to-take-for = Toca para convertirlo en: { $words }
paste-notes = Pegar notas
