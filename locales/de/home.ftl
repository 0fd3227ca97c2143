billing = { $game } · { $progress } · { $date }
today-at = heute, { $time }
yesterday-at = gestern, { $time }
checking = Wird geprüft …
not-saved-for-offline-yet = Noch nicht offline bereit
needs-a-connection = Braucht eine Verbindung
tagline = Erzählspiele für einen Tisch
continue-game = Weiterspielen
games-stay-here = Deine Spiele bleiben auf diesem Gerät.
import-a-backup = Backup importieren
let-them-go = Nicht mehr melden
games-were-erased = Dieser Browser hat { AND($titles) } gelöscht.
many-games-were-erased = Dieser Browser hat { $count } ältere Spiele gelöscht, darunter { AND($titles) }.
write-my-card = Meine Karte schreiben
import = Importieren
new-show = Neue Vorstellung
new-story = Neue Geschichte
no-games = Noch keine Spiele. Beginne eins auf der Startseite oder importiere eins.
no-game-found = Dazu passt kein Spiel.
find-a-game = Spiel suchen
find-game-hint = Titel, Name oder Datum
cannot-be-opened = Lässt sich nicht öffnen
unreadable-are-kept = Diese bleiben genau so, wie sie sind.
deleted = Gelöscht
deleted-take-room = Diese belegen Platz, bis sie endgültig gelöscht sind.
games-found =
    { $count ->
        [one] { $count } Spiel gefunden.
       *[other] { $count } Spiele gefunden.
    }
that-cannot-be-imported = Das lässt sich nicht importieren
import-how = Wähle ein Spiel, ein Backup, ein Szenario, Stapel oder beliebige Notizen und Listen. Oder zieh die Datei auf diese Seite. Nichts ändert sich, bevor du zustimmst.
choose-a-file = Datei wählen
or-paste-it-here = Oder hier einfügen
game-left-out = Ein Spiel, das ausgelassen wird
rest-is-missing = Der Text bricht mitten in einem Spiel ab, also fehlen auch alle Spiele danach.
games-imported =
    { $count ->
        [one] { $count } Spiel importiert.
       *[other] { $count } Spiele importiert.
    }
nothing-new = Darin ist nichts Neues.
preview = Vorschau
import-games =
    { $count ->
        [one] { $count } Spiel importieren
       *[other] { $count } Spiele importieren
    }
arrival-new = Neu auf diesem Gerät.
arrival-identical = Schon vorhanden, wird übersprungen.
arrival-older = Der Stand hier ist weiter, also wird es übersprungen.
arrival-continuation = Es hat Züge oder Notizen, die hier fehlen, also wird der Stand hier aktualisiert.
arrival-restored = Es wurde hier gelöscht und wird wiederhergestellt.
arrival-diverged = Es weicht vom Stand hier ab, also bleiben beide erhalten.
persistence-refused = Der Browser hat abgelehnt. Ist die App installiert, stimmt er eher zu.
ready-for-the-convention = Bereit für die Con?
install = Installieren
ask-it-to-keep-them = Dauerhaft speichern
credits = „Text?“ und „Drei Akte“ haben andere entworfen. Die App steht unter der MIT-Lizenz; die Schriften sind Fraunces und Atkinson Hyperlegible Next (OFL), das Symbol stammt von Lucide (ISC).
ready-offline = Offline bereit
all-cached = Alle Dateien sind auf diesem Gerät.
wait-for-cache = Die Dateien der App werden gespeichert. Bleib auf dieser Seite, bis sich dieser Hinweis ändert.
cache-is-newer = Während dieses Besuchs erschien eine neuere Version, und die wurde gespeichert. Lade neu, um sie zu nutzen.
cannot-work-offline-here = Läuft hier nicht offline
installed = Installiert
has-own-icon = Die App startet über ihr eigenes Symbol.
safari-erases = Safari kann Spiele und Dateien einer Website nach 7 Tagen ohne Besuch löschen. Die installierte App bleibt verschont, hat aber einen eigenen Speicher: Öffne sie einmal online, exportiere deine Spiele hier und importiere sie dort.
install-on-ios = Tippe in Safari auf „Teilen“, dann auf „Zum Home-Bildschirm“.
install-on-mac = Wähle in Safari im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.
install-on-android = Öffne das Browsermenü und tippe auf „App installieren“ oder „Zum Startbildschirm hinzufügen“.
install-on-desktop = Nutze in Chrome oder Edge das Installationssymbol in der Adressleiste. Auf einem iPad zeigt diese Seite die Schritte für Safari, das die Spiele einer Website nach 7 Tagen ohne Besuch löschen kann.
not-installed = Nicht installiert
storage-is-persistent = Der Speicher ist dauerhaft
persistent-means = Der Browser löscht deine Spiele nicht, um Platz zu schaffen.
storage-is-not-persistent = Der Speicher ist nicht dauerhaft
not-persistent-means = Der Browser kann deine Spiele löschen, wenn das Gerät voll wird.
storage-blocked-title = Der Speicher ist gesperrt
allow-storage = Erlaube dieser Website in den Browsereinstellungen, Daten zu speichern.
little-room-left = Kaum noch Platz
make-room-how = Sichere deine Spiele und lösche dann einige endgültig.
room-left = Freier Platz
room-for =
    { $count ->
        [one] Reicht vorsichtig geschätzt für etwa { $count } weiteres Spiel.
       *[other] Reicht vorsichtig geschätzt für etwa { $count } weitere Spiele.
    }
no-backup-yet = Noch kein Backup
last-backup = Letztes Backup: { $date }
nothing-to-back-up = Es gibt nichts zu sichern.
nothing-has-changed-since = Seitdem hat sich nichts geändert.
backup-is-behind = Hier wurde etwas gespielt, das in keinem Backup steht.
game-not-here = Dieses Spiel ist nicht auf diesem Gerät.
game-erased = Dieses Spiel wurde endgültig gelöscht.
this-game-cannot-be-opened = Dieses Spiel lässt sich nicht öffnen
why = Warum
this-game-was-deleted = Dieses Spiel wurde gelöscht
open = Öffnen
rename = Umbenennen
delete = Löschen
bring-back = Zurückholen
nothing-recovered = Nichts davon ist lesbar. Der Rohtext lässt sich trotzdem exportieren.
recover = Lesbaren Teil als Kopie öffnen
export-raw-text = Rohtext exportieren
delete-for-good = Endgültig löschen
erase-title = Endgültig löschen?
erase-warning = „{ $title }“ ist dann weg. Das schafft Platz und lässt sich nicht rückgängig machen.
erase-overtaken = Das Spiel hat sich seit der Nachfrage geändert und wurde deshalb nicht gelöscht.
yes-delete-for-good = Ja, endgültig löschen
export-raw-text-first = Erst Rohtext exportieren
game-is-back = „{ $title }“ ist wieder da.
game-is-binned = „{ $title }“ liegt unter „Gelöscht“ und lässt sich zurückholen.
cache-unreachable = Die Website war nicht erreichbar. Die App versucht es von selbst wieder: Such dir eine Verbindung und bleib auf dieser Seite.
cache-file-missing = Die Website hat eine ihrer Dateien nicht geliefert: { $file }. Die App versucht es von selbst wieder. Bleibt es dabei, sag denen Bescheid, die die Website betreiben.
cache-file-changed = Eine Datei der App, { $file }, kam verändert an. Das passiert bei WLAN-Anmeldeseiten und bei Servern, die Seiten umschreiben.
cache-full = Auf diesem Gerät ist kein Platz für die Dateien der App. Gib Speicher frei und komm auf diese Seite zurück.
cache-refused = Der Browser wollte die Dateien der App nicht speichern. Er meldet: { $cause }
offline-needs-https = Diese Adresse beginnt mit http://, und Browser speichern nur bei https:// eine Offlinekopie.
offline-unsupported = Dieser Browser bietet hier keine Service Worker an. Versuch es in einem normalen Fenster oder mit einem anderen Browser.
older-games-move-aside = Wird es eng, ziehen ältere Spiele in den größeren Speicher des Browsers um und bleiben in deiner Liste.
checking-games = Spiele werden geprüft …
and-more-games =
    { $count ->
        [one] Und { $count } weiteres Spiel.
       *[other] Und { $count } weitere Spiele.
    }
import-summary = Zu importieren: { $wanted }. Schon vorhanden: { $skipped }. Nicht lesbar: { $unreadable }.
import-cards =
    { $count ->
        [one] { $count } Karte importieren
       *[other] { $count } Karten importieren
    }
cards-will-come =
    { $count ->
        [one] { $count } Handykarte kommt unter „Meine Karte schreiben“ dazu.
       *[other] { $count } Handykarten kommen unter „Meine Karte schreiben“ dazu.
    }
importing = Import läuft …
import-stopped = Angehalten. { $stored } von { $wanted } importiert; für den Rest importiere die Datei noch einmal.
import-failed = { $stored } von { $wanted } importiert, dann ging es nicht weiter. { $cause }
cards-imported =
    { $count ->
        [one] { $count } Karte importiert.
       *[other] { $count } Karten importiert.
    }
still-looking-for-games = Die Reservekopie dieses Browsers wird noch durchsucht, manche Spiele fehlen also vielleicht noch.
spare-copy-unread = Die Reservekopie dieses Browsers lässt sich nicht lesen. Spiele, die nur dort liegen, fehlen in der Liste.
show-older-games = Ältere Spiele zeigen ({ $count })
whole-copy-kept = Daneben liegt eine vollständige Kopie namens „{ $title }“.
open-the-whole-copy = Vollständige Kopie öffnen
reading-file = Wird gelesen …
