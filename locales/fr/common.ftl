list-comma = { $others }, { $next }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
game-line = Texte ?
game-three-acts = Trois Actes
notes-too-many = Cette liste est pleine : { $limit } éléments au plus.
question-was = La question était : { $question }
labelled = { $label } : { $text }
no-such-page = Il n’y a pas de page à cette adresse.
loading = Chargement…
try-again = Réessayer
piece-did-not-arrive = Cette partie de l’appli n’est pas arrivée. Tes parties sont intactes. Vérifie la connexion, puis réessaie. Si cela ne suffit pas, recharge.
piece-is-slow = C’est très long. Tu peux attendre, ou recharger.
part-unavailable = Cette partie de l’appli n’est pas encore sur l’appareil. Connecte-toi une fois, puis réessaie.
back-up-all-games = Tout sauvegarder
play-has-no-backup = Des parties n’ont pas de sauvegarde, et ce navigateur peut les effacer.
backup = Sauvegarde
backup-of-all = Toutes les parties, corbeille comprise, tes scénarios, tes paquets et tout le contenu de Mes cartes, avec les notes MJ privées, les lignes et voiles et ce qui a été rayé. Les brouillons n’y sont pas, comme une carte dont tu n’as pas encore montré le code.
a-copy-to-send = Une copie à envoyer
copy-to-send-holds = Pour quelqu’un d’autre. Sans les notes privées, les lignes et voiles ni ce qui a été rayé.
a-backup = Une sauvegarde
backup-holds = Pour toi. Tout y est, y compris les notes MJ privées, les lignes et voiles et ce qui a été rayé.
save-name = Partie { $id }
raw-text = Texte brut
raw-text-holds = La partie telle qu’elle est stockée, notes privées comprises.
that-game-cannot-be-read = Cette partie est illisible.
export-failed = Ce navigateur a refusé. Essaie autrement.
downloaded = Téléchargé.
shared = Partagé.
copied = Copié.
download = Télécharger
share = Partager
copy = Copier
home = Accueil
nothing-here = Rien ici
all-games = Toutes les parties
print = Imprimer
rules-of = { $game } – les règles
how-to-play = Comment jouer
full-rules = Règles complètes
one-page-sheet = Aide de jeu
app-name = Table Read
window-title = { $game } · Table Read
to-suit-the-game = Selon le jeu
dark = Sombre
light = Clair
settings = Réglages
theme = Thème
larger-text = Texte plus grand
turn-results = Tourner les résultats vers l’autre côté
export = Exporter
make-room = Faire de la place
storage-blocked-for-now = Le stockage est bloqué : les parties risquent de ne pas être enregistrées. Tu peux quand même jouer.
storage-full = Le stockage est plein.
storage-blocked = Le stockage est bloqué.
your-games = tes parties
game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
only-in-mirror = Les derniers changements dans { $games } ne sont enregistrés que dans la copie de secours du navigateur.
only-in-memory = Les derniers changements dans { $games } ne sont pas enregistrés, et seront perdus si cet onglet se ferme.
update-would-lose = Une partie n’est pas enregistrée, et la mise à jour la ferait perdre. Exporte-la d’abord.
update-ready-reload = Mise à jour prête : recharger
not-kept = Ce texte n’a pas été gardé ; il est encore dans son champ. { $reason }
too-long-to-paste = Ce texte n’a pas été inséré : il fait { $length } caractères, et ce champ en contient { $limit } au plus.
cancel = Abandonner
close = Fermer
suggest = Suggérer
suggest-for = Suggérer : { $field }
put-back-in = Remettre : { $field }
cancel-edit = Abandonner la modification : { $field }
unfinished = Brouillon
discard = Jeter
discard-field = Jeter : { $field }
changed-meanwhile = Entre-temps, c’est devenu « { $words } ».
keep-mine = Garder mon texte
keep-theirs = Garder l’autre
put-back = Remettre
not-added = Ce texte n’a pas été ajouté ; il est encore dans son champ.
strike-did-not-replay = Rien n’a été rayé, car la partie n’a pas pu être rejouée sans ces mots. Merci de l’exporter et de signaler le problème. { $cause }
deck-is-off-limits = Toutes les cartes de ce paquet citent un sujet exclu à cette table.
gathering-games = Collecte des parties…
mirror-is-slow = La copie de secours du navigateur tarde à répondre. Elle contient peut-être des parties introuvables ailleurs.
back-up-without-it = Sauvegarder sans elle
backup-part = Sauvegarde, fichier { $part } sur { $parts }
backup-is-partial = La copie de secours du navigateur n’a pas pu être lue : les parties qui ne sont que là manquent à cette sauvegarde. Parties incluses : { $games }.
backup-would-be-empty = La copie de secours du navigateur n’a pas pu être lue, et il n’y a rien d’autre à sauvegarder. Ferme le navigateur, rouvre-le, puis réessaie.
backup-lacks-erased = Le fichier nomme les parties que ce navigateur a effacées ({ $count }), mais ne les contient pas. Garde tes sauvegardes précédentes.
backup-has-parts = C’est trop pour un seul import : la sauvegarde tient donc en { $parts } fichiers. Garde-les tous.
not-ready-yet = Ce n’est pas encore prêt. Réessaie dans un instant.
copy-file = copie
private-backup-file = sauvegarde privée
download-unsure = Cherche dans Fichiers. Les téléchargements échouent parfois dans l’appli installée : Partager est plus sûr.
progress-count = { $label } { $done } sur { $all }
more-names =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
people-to-add =
    { $count ->
        [one] { $count } personne sera ajoutée. Touche un nom pour l’écarter.
       *[other] { $count } personnes seront ajoutées. Touche un nom pour l’écarter.
    }
too-many-names =
    { $room ->
        [one] Il reste { $room } place. Touche des noms pour en écarter { $over }.
       *[other] Il reste { $room } places. Touche des noms pour en écarter { $over }.
    }
list-too-long = C’est bien trop long pour une liste de noms : la limite est de 20 Ko.
