playset-full = Un scénario peut contenir { $people } personnages et { $cards } cartes, dont { $notes } notes au plus.
world-may-not-fit = Ce monde atteint la taille maximale d’un scénario : il en manque peut-être un morceau.
playset-name-taken = Quelqu’un s’appelle déjà { $name }.
playset-has-card = Cette carte y est déjà.
playset-not-face-down = Seuls un PNJ, une carte de PNJ ou une carte sur le monde peuvent être face cachée.
playset-too-large = Le fichier dépasse la limite d’un scénario, qui est de 200 Ko.
playset-foreign = Ce n’est pas un scénario, car il manque la ligne « { $mark } 1 ». Tu peux quand même coller ce texte dans un scénario : va dans « Organiser », puis « Scénarios ».
playset-twice = Un second scénario commence ici. Importe-les un par un.
fault-on-line = Ligne { $line } : { $cause }
character-of-that-name = { $name } (PJ)
prepared-is-taken = C’est déjà sur la table.
log-claimed = Quelqu’un prend un personnage tout prêt.
log-turned-up = Le MJ révèle une carte.
log-unmasked = Le MJ révèle un secret sur { $npc }.
log-face-down = Quelque chose qui est de nouveau face cachée.
log-typo = La modification de « { $card } » ne corrigeait qu’une faute de frappe.
log-no-typo = La modification de « { $card } » changeait les faits.
log-production = La troupe monte « { $title } ».
log-no-production = La troupe va tout inventer.
prep = Scénarios
prep-is = Un scénario est une histoire prête à jouer pour Trois Actes, avec son monde et ses personnages. Lance l’un des nôtres, ou crée le tien et colle tes notes dedans.
your-playsets = Tes scénarios
ready-playsets = Prêts à jouer
new-playset = Nouveau scénario
untitled-playset = Scénario sans titre
run-this = Lancer
make-it-mine = Copier et modifier
copy-mark = copie
played-mark = après la partie
playset = Scénario
playset-not-kept = Ce scénario n’a pas pu être gardé ici. Enregistre-le tout de suite dans un fichier pour ne pas le perdre.
playset-file-holds = Un fichier texte que tout le monde peut lire, modifier et importer. Il contient aussi les secrets et les notes.
playset-is-for-the-gm = Cette page est réservée au MJ. Tout est facultatif, et chaque changement est enregistré au fur et à mesure.
premise = Point de départ
premise-hint = Quelques phrases à lire à voix haute
pc = Personnage
pcs-to-claim = Personnages pour les joueurs
pcs-are = Chaque personne en prend un, ou crée le sien. Certains ne seront pas joués, alors lie-les à des PNJ plutôt qu’entre eux.
leading-questions = Questions pour les joueurs
questions-are = La table les voit avant l’Acte I.
for-the-gm = Réservé au MJ
private-notes = Notes privées
scene-ideas = Idées de scènes pour l’{ $act }
face-down = Face cachée
face-down-is = Personne ne la voit avant que tu la révèles.
add-a-card = + Ajouter
add-to = Ajouter : { $place }
add-an-npc = Ajouter un PNJ
add-a-pc = Ajouter un personnage
card = Carte
its-name = Nom
paste-into-playset-how = Colle tes notes telles quelles. Avant de les ajouter, tu pourras vérifier ce que verront les joueurs.
add-all-this = Tout ajouter
pc-count =
    { $count ->
        [one] { $count } personnage
       *[other] { $count } personnages
    }
npc-count = { $count } PNJ
playset-will-come = Scénario : { $title } ({ $about } · { $secrets } face cachée)
import-playsets =
    { $count ->
        [one] Importer { $count } scénario
       *[other] Importer { $count } scénarios
    }
playsets-imported =
    { $count ->
        [one] { $count } scénario importé.
       *[other] { $count } scénarios importés.
    }
start-from-a-playset = Ou jouez une histoire toute prête
choose-a-character = Touche un personnage pour le jouer.
any-card-can-change = Vous pourrez modifier toutes les cartes plus tard. Un personnage que personne ne prend reste hors de l’histoire.
play-as = Jouer { $pc }
your-name = Ton nom
or-make-your-own = Ou crée ton propre personnage
ask-the-table = Questions à poser à la table
change-cards-first = Voir d’abord le monde
gms-cards = Cartes du MJ
gm-cards-close = Cette fenêtre se ferme toute seule si personne n’y touche.
turn-it-up = La révéler
saved-as-a-playset = C’est enregistré. Pour y jouer, touche « Nouvelle histoire » à l’accueil.
plan-a-season = Prévoir une saison
remove-last-episode = Enlever le dernier
last-change-was = La dernière modification de cette carte
fixed-a-typo = Corrige une faute
changed-the-facts = Change les faits
typo-is = L’histoire cite chaque carte telle qu’elle était sur le moment, mais sans ses fautes de frappe.
ready-production = Pièce toute prête
productions-are = Chacune a un titre, une ouverture, des rôles et des accessoires. Prenez ce qui vous plaît.
the-production = Rôles et accessoires
no-production = Plutôt tout inventer
props = Accessoires
