playset-full = Ein Szenario hat Platz für { $people } Figuren und { $cards } Karten, davon bis zu { $notes } Notizen.
world-may-not-fit = Diese Welt ist so groß, wie ein Szenario nur sein kann. Vielleicht fehlt deshalb ein Teil.
playset-name-taken = Es gibt schon jemanden namens { $name }.
playset-has-card = Diese Karte gibt es dort schon.
playset-not-face-down = Verdeckt sein können nur Nebenfiguren, ihre Karten und Karten über die Welt.
playset-too-large = Es ist größer als die 200 KB, die ein Szenario haben darf.
playset-foreign = Das ist kein Szenario, denn die Zeile „{ $mark } 1“ fehlt. Du kannst den Text trotzdem in eins einfügen: Geh zu „Vorbereiten“ und dann zu „Szenarien“.
playset-twice = Hier beginnt ein zweites Szenario. Importiere sie einzeln.
fault-on-line = Zeile { $line }: { $cause }
character-of-that-name = { $name } (Figur)
prepared-is-taken = Das liegt schon auf dem Tisch.
log-claimed = Jemand übernahm eine fertige Figur.
log-turned-up = Die SL deckte eine Karte auf.
log-unmasked = Die SL deckte ein Geheimnis über { $npc } auf.
log-face-down = Etwas, das jetzt wieder verdeckt ist.
log-typo = Bei „{ $card }“ wurde nur ein Tippfehler korrigiert.
log-no-typo = Bei „{ $card }“ hat sich der Inhalt geändert.
log-production = Das Ensemble spielt „{ $title }“.
log-no-production = Das Ensemble erfindet alles selbst.
prep = Szenarien
prep-is = Ein Szenario ist eine spielfertige Geschichte für „Drei Akte“, mit Welt und Figuren. Leite eins von unseren, oder leg ein neues an und füge deine Notizen ein.
your-playsets = Deine Szenarien
ready-playsets = Spielfertig
new-playset = Neues Szenario
untitled-playset = Szenario ohne Titel
run-this = Leiten
make-it-mine = Kopie bearbeiten
copy-mark = Kopie
played-mark = wie gespielt
playset = Szenario
playset-not-kept = Das Szenario ließ sich hier nicht speichern. Speichere es jetzt als Datei, damit es nicht verloren geht.
playset-file-holds = Eine Textdatei, die alle lesen, ändern und importieren können. Sie enthält auch die Geheimnisse und Notizen.
playset-is-for-the-gm = Diese Seite ist nur für die Spielleitung. Du musst nicht alles ausfüllen, und jede Änderung wird sofort gespeichert.
premise = Ausgangslage
premise-hint = Ein paar Sätze zum Vorlesen
pc = Figur
pcs-to-claim = Figuren zur Auswahl
pcs-are = Alle nehmen sich eine Figur oder erfinden eine eigene. Manche bleiben vielleicht übrig. Verbinde sie deshalb mit Nebenfiguren und nicht miteinander.
leading-questions = Fragen an die Runde
questions-are = Die Runde sieht sie vor Akt I.
for-the-gm = Nur für die Spielleitung
private-notes = Private Notizen
scene-ideas = Szenenideen für { $act }
face-down = Verdeckt
face-down-is = Niemand sieht es, bis du es aufdeckst.
add-a-card = + Neu
add-to = Neu bei: { $place }
add-an-npc = Nebenfigur hinzufügen
add-a-pc = Figur hinzufügen
card = Karte
its-name = Name
paste-into-playset-how = Füge deine Notizen ein, wie sie sind. Bevor etwas dazukommt, kannst du prüfen, was die Runde sehen wird.
add-all-this = Alles hinzufügen
pc-count =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    }
npc-count =
    { $count ->
        [one] { $count } Nebenfigur
       *[other] { $count } Nebenfiguren
    }
playset-will-come = Szenario: { $title } ({ $about } · { $secrets } verdeckt)
import-playsets =
    { $count ->
        [one] { $count } Szenario importieren
       *[other] { $count } Szenarien importieren
    }
playsets-imported =
    { $count ->
        [one] { $count } Szenario importiert.
       *[other] { $count } Szenarien importiert.
    }
start-from-a-playset = Oder spielt eine fertige Geschichte
choose-a-character = Tippe auf eine Figur, um sie zu spielen.
any-card-can-change = Ihr könnt jede Karte später ändern. Eine Figur, die niemand nimmt, kommt in der Geschichte nicht vor.
play-as = { $pc } spielen
your-name = Dein Name
or-make-your-own = Oder erfinde eine eigene Figur
ask-the-table = Das kannst du die Runde fragen
change-cards-first = Erst die Welt ansehen
gms-cards = Karten der SL
gm-cards-close = Dieses Fenster schließt sich von selbst, wenn niemand es berührt.
turn-it-up = Karte aufdecken
saved-as-a-playset = Gespeichert. Zum Spielen tippe auf der Startseite auf „Neue Geschichte“.
plan-a-season = Staffel planen
remove-last-episode = Letzte entfernen
last-change-was = Die letzte Änderung an dieser Karte
fixed-a-typo = Nur ein Tippfehler
changed-the-facts = Inhalt geändert
typo-is = Die Geschichte zitiert eine Karte so, wie sie damals lautete, nur ohne Tippfehler.
ready-production = Fertiges Stück
productions-are = Jedes hat einen Titel, einen Anfang, Rollen und Requisiten. Nehmt davon, was ihr mögt.
the-production = Rollen und Requisiten
no-production = Lieber alles erfinden
props = Requisiten
