review = Lo que dijo la crítica
review-byline = ★★★★★ La Gaceta del Apuntador
review-opening =
    Solo he visto «{ $title }» una vez. Según parece, el elenco también.
    «{ $title }» es de esas raras obras cuyo final sorprende hasta a sus intérpretes.
    Dicen que «{ $title }» jamás se ensayó. Y digo yo: ¿para qué estropearla?
    Entré a ver «{ $title }» sin la menor idea de lo que iba a pasar. Estaba en buena compañía.
    Hay obras que se escriben. «{ $title }», sencillamente, estalló.
    Ningún libreto habría podido contener «{ $title }», y a ninguno se le pidió.
review-closing =
    Supliquen por una entrada. La última función fue hoy.
    No volverá a representarse, pues nadie recuerda cómo era.
    Reí, lloré, dejé de tomar notas.
    No fue posible localizar al autor, ni confirmar que exista.
    Véanla si pueden, que no pueden.
    Ya he pedido que me guarden la butaca.
review-line =
    { $name } puso al teatro en pie con «{ $line }»
    En el vestíbulo aún se cita a { $name }: «{ $line }»
    Durante semanas resonará en mí la voz de { $name }: «{ $line }»
    Ni Calderón habría mejorado esto de { $name }: «{ $line }»
    La señora de al lado anotó esta perla de { $name }: «{ $line }»
    Solo { $name }, y nadie más, podía regalarnos aquel «{ $line }»
review-card =
    { $name } recibió «{ $card }» y lo elevó a arte.
    Sin más material que «{ $card }», { $name } obró prodigios.
    El papelito decía «{ $card }». { $name } puso el resto.
    Poca gente sabría qué hacer con «{ $card }». { $name } lo supo.
    Las escuelas de teatro estudiarán lo que { $name } hizo con «{ $card }».
    Solo { $name } podía sacarle tanto partido a «{ $card }».
review-presence =
    { $name } superó un estreno entero sin necesitar el dado ni una vez.
    { $name } no dejó nada al azar, y la compañía ganó en aplomo.
    Toda compañía necesita a alguien tan imperturbable como { $name }.
    { $name } domina un arte al alcance de muy poca gente: la contención.
    La velada no habría sido la misma sin { $name }.
    Mientras el resto tentaba a la suerte, { $name } mantuvo la cabeza fría.
praise-opener = { $name } se enfrentó al público antes que nadie, y no hay mayor valentía en el teatro.
praise-shame = { $name } miró a los ojos a un viejo bochorno, y el bochorno bajó la vista.
praise-exit-low = { $name } quiso irse y, sencillamente, no lo consentimos.
praise-exit-mid = { $name } logra más con una frase de despedida que la mayoría con un monólogo.
praise-exit-high = { $name } posee el don más raro de las tablas: saber cuándo irse.
praise-line-low = { $name } habló sin que nadie le soplara, y me creí cada palabra.
praise-line-mid = { $name } es capaz de levantar un monólogo entero sobre un susurro.
praise-line-high = Hizo falta toda la compañía para escribir una sola frase de { $name }, y valió la pena.
praise-choice-low = { $name } se atrevió a lo grande, y yo pagaría por verlo salir mal otra vez.
praise-choice-mid = { $name } insistió en una idea audaz hasta que la idea se rindió.
praise-choice-high = { $name } corrió un riesgo del que se hablará durante años.
praise-wait-low = { $name } sostiene un silencio como nadie.
praise-wait-mid = { $name } gobernó la cabina con una sola ceja.
praise-cue-low = { $name } nos brindó un efecto que nadie esperaba, ni siquiera { $name }.
praise-cue-mid = { $name } mantuvo la magia en pie, al parecer con cinta adhesiva.
praise-cue-high = { $name } lanzó un efecto tan puntual que aproveché para poner en hora mi reloj.
praise-direct-low = { $name } dirige con el ejemplo y a la vista del público. Ojalá cree escuela.
praise-direct-mid = { $name } movió al elenco como en una partida magistral de ajedrez.
praise-direct-high = { $name } descubrió de qué trataba la obra, cosa que todo el mundo le agradece.
praise-enter-low = { $name } renunció a una entrada por hacer ese trabajo que nadie ve.
praise-enter-mid = { $name } se hizo esperar, como todo lo bueno.
praise-enter-high = { $name } llegó como si llegara la trama en persona.
