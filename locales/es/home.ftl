billing = { $game } · { $progress } · { $date }
today-at = hoy, { $time }
yesterday-at = ayer, { $time }
checking = Comprobando…
not-saved-for-offline-yet = Aún no funciona sin conexión
needs-a-connection = Necesita conexión
tagline = Juegos narrativos para una mesa
continue-game = Continuar
games-stay-here = Tus partidas se quedan en este dispositivo.
import-a-backup = Importar un respaldo
let-them-go = No avisarme más
games-were-erased = Este navegador borró { AND($titles) }.
many-games-were-erased = Este navegador borró { $count } partidas antiguas, entre ellas { AND($titles) }.
write-my-card = Escribir mi ficha
import = Importar
new-show = Nueva función
new-story = Nueva historia
no-games = Aún no hay partidas. Empieza una desde Inicio o importa una.
no-game-found = Ninguna partida coincide.
find-a-game = Buscar una partida
find-game-hint = Un título, un nombre o una fecha
cannot-be-opened = No se puede abrir
unreadable-are-kept = Estas se conservan tal como están.
deleted = Eliminadas
deleted-take-room = Siguen ocupando espacio hasta que se eliminen para siempre.
games-found =
    { $count ->
        [one] Se encontró { $count } partida.
       *[other] Se encontraron { $count } partidas.
    }
that-cannot-be-imported = Eso no se puede importar
import-how = Elige una partida, un respaldo, un módulo, mazos o cualquier nota o lista. O suéltalo en esta página. Nada cambia hasta que tú lo digas.
choose-a-file = Elegir un archivo
or-paste-it-here = O pégalo aquí
game-left-out = Una partida que quedará fuera
rest-is-missing = El texto se corta a mitad de una partida, así que también faltan las que vinieran después.
games-imported =
    { $count ->
        [one] Se importó { $count } partida.
       *[other] Se importaron { $count } partidas.
    }
nothing-new = No trae nada nuevo.
preview = Vista previa
import-games =
    { $count ->
        [one] Importar { $count } partida
       *[other] Importar { $count } partidas
    }
arrival-new = Nueva en este dispositivo.
arrival-identical = Ya está aquí, así que se omitirá.
arrival-older = La de aquí va más avanzada, así que se omitirá.
arrival-continuation = Trae jugadas o notas que le faltan a la de aquí, que se actualizará.
arrival-restored = Se había eliminado aquí, y se recuperará.
arrival-diverged = Es distinta de la de aquí, así que se conservarán las dos.
persistence-refused = El navegador dijo que no. Es más probable que acepte con la app instalada.
ready-for-the-convention = ¿Todo listo para la convención?
install = Instalar
ask-it-to-keep-them = Pedirle que las conserve
credits = ¿Texto? y Tres Actos son diseños de otras personas. La app tiene licencia MIT; sus tipografías son Fraunces y Atkinson Hyperlegible Next (OFL), y su icono es de Lucide (ISC).
ready-offline = Funciona sin conexión
all-cached = Todos los archivos están en este dispositivo.
wait-for-cache = Se están guardando los archivos de la app. Quédate en esta página hasta que esto cambie.
cache-is-newer = Salió una versión más nueva durante esta visita, y es la que se guardó. Recarga para usarla.
cannot-work-offline-here = Aquí no funciona sin conexión
installed = Instalada
has-own-icon = Se abre desde su propio icono.
safari-erases = Safari puede borrar las partidas y los archivos de un sitio tras 7 días sin visitarlo. La app instalada se libra, pero su almacenamiento es aparte: ábrela una vez con conexión, exporta las partidas de aquí e impórtalas allí.
install-on-ios = En Safari, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio).
install-on-mac = En el menú Archivo de Safari, elige Añadir (o Agregar) al Dock.
install-on-android = Abre el menú del navegador y toca Instalar aplicación o Añadir a pantalla de inicio.
install-on-desktop = En Chrome o Edge, usa el icono de instalar de la barra de direcciones. En un iPad, esta página da los pasos para Safari, que puede borrar las partidas de un sitio tras 7 días sin visitarlo.
not-installed = Sin instalar
storage-is-persistent = El almacenamiento es persistente
persistent-means = El navegador no borrará tus partidas para liberar espacio.
storage-is-not-persistent = El almacenamiento no es persistente
not-persistent-means = El navegador podría borrar tus partidas si se llena el dispositivo.
storage-blocked-title = El almacenamiento está bloqueado
allow-storage = En los ajustes del navegador, permite que este sitio guarde datos.
little-room-left = Queda poco espacio
make-room-how = Respalda tus partidas y luego elimina algunas para siempre.
room-left = Queda espacio
room-for =
    { $count ->
        [one] Cabe { $count } partida más, calculando por lo bajo.
       *[other] Caben unas { $count } partidas más, calculando por lo bajo.
    }
no-backup-yet = Aún no hay respaldo
last-backup = Último respaldo: { $date }
nothing-to-back-up = No hay nada que respaldar.
nothing-has-changed-since = Nada ha cambiado desde entonces.
backup-is-behind = Aquí hay jugadas que no están en ningún respaldo.
game-not-here = Esa partida no está en este dispositivo.
game-erased = Esa partida se eliminó para siempre.
this-game-cannot-be-opened = Esta partida no se puede abrir
why = Por qué
this-game-was-deleted = Esta partida se eliminó
open = Abrir
rename = Renombrar
delete = Eliminar
bring-back = Recuperar
nothing-recovered = No se puede leer ninguna parte. Aún se puede exportar su texto en bruto.
recover = Abrir lo legible como copia
export-raw-text = Exportar texto en bruto
delete-for-good = Eliminar para siempre
erase-title = ¿Eliminar para siempre?
erase-warning = «{ $title }» desaparecerá. Esto libera su espacio y no tiene vuelta atrás.
erase-overtaken = Esa partida cambió después de la pregunta, así que no se eliminó.
yes-delete-for-good = Sí, eliminar para siempre
export-raw-text-first = Antes, exportar en bruto
game-is-back = «{ $title }» está de vuelta.
game-is-binned = «{ $title }» está en Eliminadas y se puede recuperar.
cache-unreachable = No se pudo llegar al sitio. La app lo reintenta sola: busca conexión y quédate en esta página.
cache-file-missing = El sitio no envió uno de sus archivos, { $file }. La app lo reintenta sola. Si sigue así, avisa a quien lo aloja.
cache-file-changed = Uno de los archivos de la app, { $file }, llegó alterado. Pasa con las páginas de acceso al wifi y con los servidores que reescriben páginas.
cache-full = Los archivos de la app no caben en este dispositivo. Libera espacio y vuelve a esta página.
cache-refused = El navegador no quiso guardar los archivos de la app. Dijo: { $cause }
offline-needs-https = Esta dirección empieza por http://, y los navegadores solo guardan una copia sin conexión desde https://.
offline-unsupported = Este navegador no ofrece service workers aquí. Prueba con una ventana normal o con otro navegador.
older-games-move-aside = A medida que se llena, las partidas antiguas pasan al almacén grande del navegador y siguen en tu lista.
checking-games = Comprobando partidas…
and-more-games =
    { $count ->
        [one] Y { $count } partida más.
       *[other] Y { $count } partidas más.
    }
import-summary = Por importar: { $wanted }. Ya están aquí: { $skipped }. Ilegibles: { $unreadable }.
import-cards =
    { $count ->
        [one] Importar { $count } ficha
       *[other] Importar { $count } fichas
    }
cards-will-come =
    { $count ->
        [one] Se añadirá { $count } ficha a Escribir mi ficha.
       *[other] Se añadirán { $count } fichas a Escribir mi ficha.
    }
importing = Importando…
import-stopped = Importación detenida en { $stored } de { $wanted }. Importa otra vez el archivo para traer el resto.
import-failed = La importación tuvo que parar en { $stored } de { $wanted }. { $cause }
cards-imported =
    { $count ->
        [one] Se importó { $count } ficha.
       *[other] Se importaron { $count } fichas.
    }
still-looking-for-games = Aún se está revisando la copia de reserva de este navegador; puede que falten partidas en la lista.
spare-copy-unread = No se puede leer la copia de reserva de este navegador, así que no aparecen las partidas que solo estén allí.
show-older-games = Ver partidas antiguas ({ $count })
whole-copy-kept = Al lado se guarda una copia completa, como «{ $title }».
open-the-whole-copy = Abrir la copia completa
reading-file = Leyendo…
