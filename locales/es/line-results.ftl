exit-low =
    No tan rápido, { $who }. El público te adora. Te quedas.
    { $who } llega a la puerta y la sala entera grita «¡nooo!». Así no hay quien se vaya.
    Alguien de la tercera fila vino solo por ti, { $who }. De ahí no te mueves.
    Ese aplauso es para ti, { $who }, y no piensa parar. Tu papel continúa.
    { $who }, están coreando tu nombre. Media vuelta, y a seguir actuando.
    Te llueven claveles, { $who }. Irse ahora sería un desaire. Sigue en escena.
exit-mid =
    Una última frase, { $who }. Que sea buena, y luego vete.
    Detente en el umbral, { $who }. Déjanos una frase de recuerdo y sal.
    Aquí nadie se va sin despedirse, { $who }. Una frase, y andando.
    Tienes la última palabra, { $who }. Dila y sal con mucho vuelo de capa.
    { $who }, ya llegó tu taxi. Te da tiempo a una frase antes de irte.
    Suelta una frase mientras te vas, { $who }, y no mires atrás.
exit-high =
    Sí que te tocaba irte, { $who }. Sal sin miedo.
    Por una vez, esa puerta no es el armario, { $who }. Sal por ella.
    Es el momento, { $who }. Vete, y que se queden con ganas de más.
    { $who } hace mutis por el foro, como en los clásicos.
    Vía libre entre bastidores, { $who }. Retírate como un cisne.
    Misión cumplida, { $who }. Sal de escena y ponte unos auriculares.
line-low =
    Silencio entre bastidores. { $who }, di algo. Lo que sea. Ya.
    El apuntador está roncando, { $who }. Suelta lo primero que se te ocurra.
    Al libreto le falta justo esa página. Habla de todos modos, { $who }, ahora mismo.
    El apuntador se encoge de hombros. { $who }, abre la boca y a ver qué sale.
    No vienen refuerzos, { $who }. Lo próximo que digas es el texto. ¡Ya!
    El apuntador trajo el libreto de otra obra. Rápido, { $who }, di algo.
line-mid =
    { $helper } puede soplar unas palabras. { $who }, empieza tu frase con ellas.
    ¡Psst! { $helper } puede susurrar el principio. Si lo hace, { $who } arranca con eso.
    { $helper }, ¿te suena cómo empezaba? Si lo soplas, { $who } lo repite y sigue.
    Arrímate con disimulo, { $who }. Si { $helper } te sopla algo, así empieza tu frase.
    { $helper } encontró una esquina de la página y puede soplarla. { $who }, empieza con eso.
    Aguza el oído, { $who }. Sople lo que sople { $helper }, tu frase empieza así.
line-high =
    ¡Reunión! Tienen unos minutos para dar con la frase de { $who }.
    ¡Paren la obra! Toda la compañía tiene unos minutos para escribirle una frase a { $who }.
    El público puede esperar unos minutos. A ver, todo el mundo: ¿qué dice { $who }?
    Gabinete de crisis. Tómense unos minutos para acordar en pleno la frase de { $who }.
    La próxima frase de { $who } se decide en asamblea. Disponen de unos minutos.
    Todo el mundo a exprimirse el cerebro: en unos minutos, { $who } necesita la frase perfecta.
choice-low =
    Todo el mundo te mira, { $who }. Vuelve de puntillas a tu lugar. Aún te toca hablar.
    Fiasco, { $who }. Se oye hasta un grillo. Regresa a tu sitio y di tu frase.
    Alguien tose. Nadie parpadea. Retrocede, { $who }, que todavía te toca hablar.
    En tu cabeza quedaba mejor, { $who }. Vuelve adonde estabas y habla.
    Sale mal, y con toda la sala mirando. A tu marca, { $who }, que ahora viene tu frase.
    Aquí no ha pasado nada, { $who }. Ponte donde estabas, que nos debes una frase.
choice-mid =
    A esto le faltó ensayo, { $who }. { $helper }, improvisa algo hasta que acabe.
    { $who } va sin prisa, pero sin pausa. { $helper }, entretén a la sala mientras tanto.
    Va a salir, { $who }, pero todavía no. { $helper }, gana tiempo hasta que salga.
    Tú insiste, { $who }. { $helper }, distrae al público hasta que lo consiga.
    { $who } se atascó a la mitad. { $helper }, no dejes de hablar hasta que termine.
    { $who } creía que esto era un momentito. { $helper }, te toca rellenar hasta que acabe.
choice-high =
    Funciona, { $who }. Nadie sabe por qué. Queremos verlo.
    Te sale bordado, { $who }, como si hubieras ensayado. A ver cómo es.
    La sala contiene el aliento. Es perfecto, { $who }. Hazlo.
    Lánzate, { $who }. Esta noche no podrías fallar ni queriendo.
    Esta es la foto del cartel, { $who }. Muéstranos cómo lo haces.
    Contra todo pronóstico y todo consejo, es un triunfo. Lúcete, { $who }.
wait-low =
    La cabina no ve la mirada de { $who }. En Técnica, no hagan nada durante unas frases.
    { $who } mira mal a la cabina, pero allí están con un crucigrama. Unas frases sin Técnica.
    En la cabina están oyendo el partido, { $who }. Técnica descansa durante unas frases.
    Gran mirada, { $who }. Lástima que nadie la vea. Técnica, manos quietas durante unas frases.
    Es la hora del café en la cabina, { $who }. Durante unas frases, Técnica no mueve un dedo.
    { $who } está fulminando la ventana equivocada. Técnica, ni un botón durante unas frases.
wait-mid =
    { $who } fulmina la cabina con la mirada. ¿Alguien de Técnica haría algo, si no es molestia?
    Esa tos de { $who } iba por ustedes, Técnica. Puede intervenir una persona, la que quiera.
    { $who } ya dio el pie dos veces. Si alguien de Técnica se anima, es el momento.
    Técnica, { $who } no les quita los ojos de encima. ¿Quién quiere encargarse?
    { $who } taconea y la cabina da señales de vida. Alguien de Técnica puede hacer una acción.
    { $who } alza una ceja y se nota hasta en la cabina. ¿Alguien de Técnica quiere responder?
wait-high =
    Mensaje recibido. Alguien de Técnica puede hacer una acción. { $who } puede sugerir cuál.
    La cabina te lee la mente, { $who }. Si propones algo, alguien de Técnica puede intentarlo.
    Técnica se cuadra. Una persona puede hacer una acción. ¿Alguna petición, { $who }?
    Qué mirada, { $who }. Lanza una indirecta si quieres, y alguien de Técnica puede intervenir.
    La cabina es toda oídos, { $who }. Puedes pedir algo, y quizá alguien de allí te complazca.
    A { $who } le basta una mirada. Alguien de Técnica puede intervenir, y admite sugerencias.
cue-low =
    Ese no era el botón, { $who }. Ve a repararlo.
    Ese efecto era de otra obra, { $who }. Anda a arreglarlo.
    Sale mal, { $who }, y te quedas con la palanca en la mano. Toca repararla.
    Alguien cambió las etiquetas, { $who }. Te llevará unos minutos arreglarlo.
    Ay, { $who }. Eso no era. Busca la caja de herramientas, y manos a la obra.
    El efecto falla y huele a quemado. Tienes una avería que reparar, { $who }.
cue-mid =
    Más o menos, { $who }. Adelante con tu efecto.
    Un poco tarde, { $who }, pero sirve. Lánzalo.
    Funciona al segundo golpecito, { $who }. A ver ese efecto.
    En el boceto era distinto, { $who }, pero de lejos no se nota. Dale.
    La cinta adhesiva aguanta, { $who }. Pon tu efecto.
    Para ser el estreno, no está mal, { $who }. Que lo disfrute la sala.
cue-high =
    Justo a tiempo, { $who }. Adelante con tu efecto.
    Perfecto, { $who }. A ver ese efecto en el que se fue todo el presupuesto.
    Atención, { $who }: tres, dos, uno… ¡dentro! Impecable.
    Hasta los acomodadores levantan la vista. Lánzalo, { $who }: entra al milímetro.
    Por una vez, todos los cables se portan bien, { $who }. Deslúmbranos.
    Hay relojes suizos que te envidian, { $who }. Regálale ese efecto a la sala.
direct-low =
    ¡No, no, así! { $who }, entra con paso firme y demuéstralo.
    No te alcanzan las palabras, { $who }. Sube al escenario y hazlo tú.
    { $who }, no soportas ni un segundo más. Entra en escena y da ejemplo.
    Acabas antes si lo muestras, { $who }. ¡A escena! Sí, el público te ve.
    Solo ibas a señalar, { $who }, pero ya estás bajo los focos. Muestra cómo se hace.
    ¿Es que tienes que hacerlo todo tú, { $who }? Pues sí. Entra y que aprendan.
direct-mid =
    { $who }, dile al elenco dónde ponerse y qué sentir. Y sin rechistar.
    Elenco, alto ahí, y ni una palabra. { $who } va a repartir sitios y emociones.
    { $who } trae apuntes: dónde va cada cual y qué siente. Elenco, limítense a asentir.
    Mueve al elenco como quien mueve muebles, { $who }, y dicta el tono. Los muebles no replican.
    ¡Silencio en escena! { $who }, pon a cada cual en su sitio y marca el tono.
    { $who } tuvo una visión. Elenco, acepten en silencio su nuevo lugar y su nuevo ánimo.
direct-high =
    { $who }, pregunta al elenco qué quiere y para qué sirve esta escena.
    Un momento con el elenco, { $who }. ¿Quién quiere qué, y a qué viene esta escena?
    «¿Y cuál es mi motivación?» Háblalo con el elenco, { $who }, y de paso, para qué es la escena.
    { $who }, reúne al elenco. Averigüen qué busca cada personaje y adónde va la escena.
    Charla profunda con el elenco, { $who }. ¿Qué quiere esta gente, y por qué la estamos viendo?
    Saca el diván, { $who }. Analiza con el elenco qué desea cada cual y qué aporta la escena.
enter-low =
    Todavía no, { $who }. Antes hay algo que hacer entre bastidores. Cuéntanos qué.
    Ya tenías un pie en escena, { $who }, y te hacen volver para una tarea. ¿Cuál?
    Alguien te pone una escoba en la mano, { $who }. ¿Qué hay que hacer antes de entrar?
    Tu entrada tendrá que esperar, { $who }. Ahí atrás hay algo que solo tú resuelves. ¿Qué es?
    ¡Cataplum, detrás del decorado! Ve a ocuparte, { $who }, y cuéntanos qué se cayó.
    { $who }, prometiste hacer una cosita antes de entrar. Di cuál y ve a cumplir.
enter-mid =
    { $who } necesita un momento. { $helper }, gana tiempo con una frase. Y luego entras, { $who }.
    A { $who } le falta un zapato. { $helper }, rellena con una frase, y luego entra { $who }.
    La puerta se atasca, { $who }. { $helper } te cubre con una frase, y luego entras de golpe.
    Te toca, { $who }, y tú con la boca llena. Una frase de { $helper }, tragas y entras.
    { $who } se equivocó de lado. { $helper }, disimula con una frase. Después entra, { $who }.
    ¿Dónde se metió { $who }? { $helper }, di una frase para cubrir. Ah, ahí entra { $who }.
enter-high =
    Te toca, { $who }. Entra como si supieras a qué vienes.
    Entra { $who }, ni un segundo antes ni un segundo después.
    Se abre la puerta y… ¡es { $who }! Pasa, pasa.
    Esta es tu escena, { $who }. Sal a la luz de los focos.
    A esta obra solo le faltabas tú, { $who }. Entra.
    Aciertas de puerta, de sombrero y hasta de obra. ¡A escena, { $who }!
stays-on-stage = { $who } sigue en escena.
goes-to-tech = { $who } pasa a Técnica.
stays-on-tech = { $who } sigue en Técnica.
goes-on-stage = { $who } ya está en escena.
must-fix = { $who } queda reparando. Para volver a tirar, tiene que tocar su etiqueta.
must-wait = Para { AND($tech) } no hay tiradas mientras dure la espera.
may-roll = Ahora puede tirar { OR($tech) }.
nobody-is-free = No hay nadie libre en Técnica, así que sigan.
nobody-to-direct = El escenario está vacío, así que esto va para quien entre primero.
anyone-may-help = También puede hacerlo cualquier otra persona.
say-the-cue = Di qué ve u oye el público.
say-the-misfire = Di qué pasó en lugar de tu efecto.
stage-gets-bonus = La próxima tirada en escena lleva +1.
tech-gets-bonus = La próxima tirada de Técnica lleva +1.
meant-to-be = El efecto previsto era: { $effect }.
direct-from-the-booth = ¡No, no, así! { $who }, demuéstralo desde tu sitio.
