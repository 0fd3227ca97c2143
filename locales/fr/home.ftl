billing = { $game } · { $progress } · { $date }
today-at = aujourd’hui, { $time }
yesterday-at = hier, { $time }
checking = Vérification…
not-saved-for-offline-yet = Pas encore prêt hors ligne
needs-a-connection = Connexion nécessaire
tagline = Des histoires à jouer autour d’une table
continue-game = Continuer
games-stay-here = Tes parties restent sur cet appareil.
import-a-backup = Importer une sauvegarde
let-them-go = Ne plus me le dire
games-were-erased = Ce navigateur a effacé { AND($titles) }.
many-games-were-erased = Ce navigateur a effacé { $count } anciennes parties, dont { AND($titles) }.
write-my-card = Écrire ma carte
import = Importer
new-show = Nouveau spectacle
new-story = Nouvelle histoire
no-games = Aucune partie pour l’instant. Lances-en une depuis l’Accueil, ou importes-en une.
no-game-found = Aucune partie ne correspond.
find-a-game = Chercher une partie
find-game-hint = Un titre, un nom ou une date
cannot-be-opened = Impossible à ouvrir
unreadable-are-kept = Ces parties sont conservées telles quelles.
deleted = Corbeille
deleted-take-room = Ces parties prennent de la place tant qu’elles ne sont pas supprimées pour de bon.
games-found =
    { $count ->
        [one] { $count } partie trouvée.
       *[other] { $count } parties trouvées.
    }
that-cannot-be-imported = Import impossible
import-how = Choisis une partie, une sauvegarde, un scénario, des paquets, ou n’importe quelles notes ou liste. Ou dépose le fichier sur cette page. Rien ne change sans ton accord.
choose-a-file = Choisir un fichier
or-paste-it-here = Ou colle-le ici
game-left-out = Une partie qui sera écartée
rest-is-missing = Le texte s’arrête au milieu d’une partie : celles qui suivaient manquent donc aussi.
games-imported =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
nothing-new = Il n’y a rien de nouveau dedans.
preview = Aperçu
import-games =
    { $count ->
        [one] Importer { $count } partie
       *[other] Importer { $count } parties
    }
arrival-new = Nouveau sur cet appareil.
arrival-identical = Déjà ici : rien à importer.
arrival-older = La version d’ici est plus avancée : rien à importer.
arrival-continuation = Contient des coups ou des notes qui manquent ici : la version d’ici sera mise à jour.
arrival-restored = La version d’ici avait été supprimée, et sera restaurée.
arrival-diverged = Diffère de la version d’ici : les deux seront gardées.
persistence-refused = Le navigateur a dit non. Il acceptera plus volontiers une fois l’appli installée.
ready-for-the-convention = Tout est prêt pour la convention ?
install = Installer
ask-it-to-keep-them = Lui demander de les garder
credits = « Texte ? » et « Trois Actes » ont été conçus par d’autres. L’appli est sous licence MIT ; ses polices sont Fraunces et Atkinson Hyperlegible Next (OFL), et son icône vient de Lucide (ISC).
ready-offline = Prêt hors ligne
all-cached = Tous les fichiers sont sur cet appareil.
wait-for-cache = Les fichiers de l’appli sont en cours d’enregistrement. Reste sur cette page jusqu’à ce que ce message change.
cache-is-newer = Une nouvelle version est sortie pendant cette visite, et c’est elle qui a été enregistrée. Recharge pour l’utiliser.
cannot-work-offline-here = Pas de mode hors ligne ici
installed = Appli installée
has-own-icon = Elle s’ouvre depuis sa propre icône.
safari-erases = Safari peut effacer les parties et les fichiers d’un site après 7 jours sans visite. L’appli installée y échappe, mais son stockage est distinct : ouvre-la une fois en ligne, puis exporte tes parties d’ici pour les y importer.
install-on-ios = Dans Safari, touche Partager, puis Sur l’écran d’accueil.
install-on-mac = Dans le menu Fichier de Safari, choisis Ajouter au Dock.
install-on-android = Ouvre le menu du navigateur, puis touche Installer l’application ou Ajouter à l’écran d’accueil.
install-on-desktop = Dans Chrome ou Edge, utilise l’icône d’installation de la barre d’adresse. Sur iPad, cette page donne la marche à suivre pour Safari, qui peut effacer les parties d’un site après 7 jours sans visite.
not-installed = Appli non installée
storage-is-persistent = Stockage persistant
persistent-means = Le navigateur n’effacera pas tes parties pour faire de la place.
storage-is-not-persistent = Stockage non persistant
not-persistent-means = Le navigateur peut effacer tes parties si l’appareil est plein.
storage-blocked-title = Stockage bloqué
allow-storage = Autorise ce site à stocker des données, dans les réglages du navigateur.
little-room-left = Presque plus de place
make-room-how = Sauvegarde tes parties, puis supprimes-en quelques-unes pour de bon.
room-left = Place restante
room-for =
    { $count ->
        [one] De quoi garder encore { $count } partie, au bas mot.
       *[other] De quoi garder encore { $count } parties, au bas mot.
    }
no-backup-yet = Pas encore de sauvegarde
last-backup = Dernière sauvegarde : { $date }
nothing-to-back-up = Il n’y a rien à sauvegarder.
nothing-has-changed-since = Rien n’a changé depuis.
backup-is-behind = Ce qui a été joué ici n’est pas entièrement sauvegardé.
game-not-here = Cette partie n’est pas sur cet appareil.
game-erased = Cette partie a été supprimée pour de bon.
this-game-cannot-be-opened = Impossible d’ouvrir cette partie
why = Pourquoi
this-game-was-deleted = Cette partie a été supprimée
open = Ouvrir
rename = Renommer
delete = Supprimer
bring-back = Restaurer
nothing-recovered = Rien n’y est lisible. Tu peux encore exporter son texte brut.
recover = Ouvrir une copie de ce qui est lisible
export-raw-text = Exporter le texte brut
delete-for-good = Supprimer pour de bon
erase-title = Supprimer pour de bon ?
erase-warning = « { $title } » va disparaître. Cela libère sa place, et c’est irréversible.
erase-overtaken = Cette partie a changé entre-temps : elle n’a donc pas été supprimée.
yes-delete-for-good = Oui, supprimer pour de bon
export-raw-text-first = Exporter d’abord le texte brut
game-is-back = « { $title } » est de retour.
game-is-binned = La partie « { $title } » est dans la Corbeille, d’où tu peux la restaurer.
cache-unreachable = Le site est injoignable. L’appli réessaie toute seule : trouve une connexion et reste sur cette page.
cache-file-missing = Le site n’a pas envoyé l’un de ses fichiers, { $file }. L’appli réessaie toute seule. Si cela dure, préviens la personne qui l’héberge.
cache-file-changed = L’un des fichiers de l’appli, { $file }, est arrivé modifié. C’est ce que fait un portail Wi-Fi, ou un hébergeur qui réécrit les pages.
cache-full = Cet appareil n’a plus de place pour les fichiers de l’appli. Libère de l’espace, puis reviens sur cette page.
cache-refused = Le navigateur a refusé de garder les fichiers de l’appli. Sa réponse : { $cause }
offline-needs-https = Cette adresse commence par http://, or les navigateurs ne gardent de copie hors ligne qu’en https://.
offline-unsupported = Ce navigateur ne propose pas de service workers ici. Essaie une fenêtre ordinaire, ou un autre navigateur.
older-games-move-aside = Quand la place manque, les anciennes parties passent dans le grand espace de stockage du navigateur, et restent dans ta liste.
checking-games = Vérification des parties…
and-more-games =
    { $count ->
        [one] Et { $count } autre partie.
       *[other] Et { $count } autres parties.
    }
import-summary = À importer : { $wanted }. Déjà ici : { $skipped }. Illisibles : { $unreadable }.
import-cards =
    { $count ->
        [one] Importer { $count } carte
       *[other] Importer { $count } cartes
    }
cards-will-come =
    { $count ->
        [one] { $count } carte de téléphone sera ajoutée dans Écrire ma carte.
       *[other] { $count } cartes de téléphone seront ajoutées dans Écrire ma carte.
    }
importing = Import en cours…
import-stopped = Import arrêté à { $stored } sur { $wanted }. Importe de nouveau le fichier pour avoir le reste.
import-failed = L’import a dû s’arrêter à { $stored } sur { $wanted }. { $cause }
cards-imported =
    { $count ->
        [one] { $count } carte importée.
       *[other] { $count } cartes importées.
    }
still-looking-for-games = Recherche en cours dans la copie de secours du navigateur : il manque peut-être encore des parties.
spare-copy-unread = La copie de secours du navigateur est illisible : les parties qui ne sont que là n’apparaissent pas.
show-older-games = Voir les anciennes parties ({ $count })
whole-copy-kept = Une copie intacte est gardée à côté, sous le titre « { $title } ».
open-the-whole-copy = Ouvrir la copie intacte
reading-file = Lecture…
