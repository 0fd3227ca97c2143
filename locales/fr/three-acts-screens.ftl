stays-true = Reste vrai
pinned = Épinglé
the-scene-is-about-it = Sujet de la scène
card-with-state = { $card }. { $state }
seat-with-points =
    { $points ->
        [one] { $names }, { $points } point. { $standing }
       *[other] { $names }, { $points } points. { $standing }
    }
seat-before-deal = { $names }. { $standing }
find-a-card = Chercher une carte
no-card-matches = Aucune carte ne correspond.
stays-true-hint = Une carte encadrée, comme un absolu. Aucune issue ne peut la contredire.
helps-hint = Carte invoquée, qui joue pour son camp.
hurts-hint = Carte invoquée, qui joue contre son camp et lui rapporte 1.
pinned-hint = L’Acte III doit la régler, ou c’est le sujet de la scène.
what-the-marks-mean = Le sens des marques
seat-can-call = { $seat }. Lancer une scène
cards-of = Cartes : { $name }
spotlight = Vedette
in-it = En scène
wall-is-for = Le monde, ses règles et ses PNJ vont ici.
all-cards =
    { $count ->
        [one] Voir sa carte
       *[other] Voir les { $count } cartes
    }
the-board = Le plateau
seats = Places
ready-for-act-one = Place à l’Acte I ?
well-built = Tout le monde a un concept et un lien, et il y a quelqu’un à affronter. En route.
thinly-built = Vous pouvez commencer. Pour MJ, voici ce qui est encore un peu mince :
name-character-of = Nommer le personnage que joue { $player }
deal-for-two = À deux PJ, donner 3 points par tête
begin-act-one = Distribuer et lancer l’Acte I
retire-it = Retirer
top-up = Compléter
reset = Réinitialiser
carry-over = Conserver
each-players-points = Points de chaque PJ
one-for-each-player = Autant que de PJ
gm-budget = Budget MJ pour un Acte
players-plus-two = Nombre de PJ + 2
at-a-new-act = À chaque nouvel Acte
who-pays-a-bid = Qui paie sa mise
everyone = Tout le monde
only-the-winner = Qui l’emporte
pay-is = Une mise perdante se paie aussi, ce qui limite le bluff. Si seul le camp gagnant paie, les mises grimpent.
bids = Mises
called-aloud = À voix haute
sealed = Secrètes
sealed-is = Les mises secrètes se font sur les téléphones, ou en se passant la tablette, et sont révélées ensemble. C’est plus lent, et plus tendu.
slot-time-is = La barre affichera les minutes restantes par scène, et proposera des raccourcis si le temps manque.
we-must-finish-by = Il faut finir à
no-end-time = Pas d’heure de fin
slot-has-passed = Cette heure est déjà passée.
slot-ends-in = C’est dans { $hours } h { $minutes } min.
slot-ends-soon = C’est dans { $minutes } min.
slot-overruns = À ce rythme, vous allez dépasser le créneau.
skip-to-act-iii = Sauter à l’Acte III
end-the-episode-here = Finir l’épisode ici
add-cards =
    { $count ->
        [one] Ajouter { $count } carte
       *[other] Ajouter { $count } cartes
    }
add-cards-for =
    { $count ->
        [one] Ajouter { $count } carte ({ $price })
       *[other] Ajouter { $count } cartes ({ $price })
    }
paste-how = Une carte par ligne. Une ligne peut commencer par « Concept : », « Problème : », « Absolu (domaine) : », « Monde : », « Règle : » ou « PNJ : ». Les titres Markdown et les lignes de tableur marchent aussi.
the-list = La liste
scan-again-later = Scanne-la de nouveau plus tard pour ce qui est écarté. Rien n’entre deux fois.
npcs = PNJ
here = À table
move-up = Monter
move-up-named = Monter : { $name }
players-names = Vos noms
show-the-cast-to-phones = Montrer la distribution aux téléphones
newcomer-terms = Ses cartes sont gratuites jusqu’au début de l’Acte I. Pour les écrire, touche « D’abord les cartes ».
latecomer-terms = Cette personne reçoit les points de départ de l’Acte, une scène à lancer et un premier aspect gratuit.
a-latecomer = Retardataire
join = Rejoindre
bring-out = Ressortir
this-episode = Épisode { $number } (celui-ci)
spotlight-is = Consacre chaque épisode à l’histoire d’un personnage. Être en vedette attire les regards, mais ne donne aucun bonus.
plan-another-episode = Prévoir un autre épisode
on-this-device = Sur cet appareil
next-episode = Épisode suivant
next-episode-is-stale = L’épisode suivant a déjà commencé, mais celui-ci a changé depuis. Si tu le recommences, les deux sont gardés.
carry-on-with-it = Le continuer
begin-it-again = Le recommencer
seat = Place
the-gms-name = Nom (MJ)
has-points =
    { $points ->
        [one] { $name } a { $points } point
       *[other] { $name } a { $points } points
    }
take-a-point = Ôter un point
give-a-point = Donner un point
pass-this-act = Passer pour cet Acte
or-your-own = Ou le vôtre
genre-hint = Casse à la Belle Époque, horreur douillette…
decide-later = Décider plus tard
big-question-how = Après l’Acte I, convenez de la vraie question que pose cette histoire. Ensuite, MJ corse les choses. Le dire à voix haute suffit.
the-gms-complication = La complication (MJ)
framing-how = Quelques mots pour chaque, si tu veux. Ils restent affichés jusqu’à la fin de la scène.
where-is-it = Où est-on ?
place-hint = Au bout de la jetée, à l’aube
what-do-you-want = Que veux-tu ?
want-hint = Récupérer le registre
gm-notes-warning = Les PJ, regardez ailleurs. Ces notes n’apparaissent ni dans le journal, ni sur l’écran public, ni dans les souvenirs ou les copies envoyées.
show-gm-notes = Je suis MJ : les afficher
epilogues-how = Un dernier tour de table : une phrase par personne sur ce que devient son personnage.
reuse-world-is = Une copie est une nouvelle histoire dans ce monde, à jouer tout de suite. Un scénario attend dans Prépa, pour être modifié et joué autant que tu veux.
reuse-world = Réutiliser ce monde
epilogue-of = Épilogue pour { $name }
which-genre = Quel genre d’histoire ?
who-is-playing = Qui joue ?
players-how = Tout le monde sauf MJ, dans l’ordre des places. Les personnages viennent ensuite.
every-card = Toutes les cartes
gms-notes = Notes MJ
slot-time = Créneau
this-story = Cette histoire
title-and-genre = Titre et genre
this-weeks-spotlight = En vedette cette semaine : { $name }
who-came = Qui est là ce coup-ci ?
still-happy = Les lignes et voiles vous vont toujours ?
someone-new = Une nouvelle tête
write-cards-first = D’abord les cartes
season = Saison
story-asks = Vous allez inventer une histoire ensemble, et elle peut mener n’importe où.
hand-this-to = { $name }, prends la tablette
everyone-else-look-away = Les autres, regardez ailleurs.
i-am = Je suis { $name }
back = Retour
reveal = Révéler
all-bids-are-in = Toutes les mises sont faites
put-tablet-back = Remettez la tablette au milieu.
what-do-you-bid = { $name }, combien mises-tu ?
seal-it = Sceller
pick-a-number-first = Choisis d’abord un nombre.
how-to-call = Touche ton nom, ou une carte pour lancer une scène à son sujet.
gm-calls = Scène MJ
end-the-act = Finir l’Acte
name-the-big-question = Poser la grande question
short-of-time = Le temps presse
round-number = Manche { $number }
next-turn = Tour suivant
first-name-your-character = D’abord, nomme ton personnage
pick-one-for-me = Choisis pour moi
nobody-open = Tu pourras faire des offres aux PJ qui auront un nom et une carte. Passe pour l’instant.
prompt-number = Consigne { $number }
numbered = { $number } · { $text }
tap-to-take-it = Touche pour la prendre
another = Une autre
write = Écrire
scene-about = Le sujet : « { $card } ».
who-is-invited = { $name }, qui invites-tu ?
how-to-invite = Touche le nom des PJ et des PNJ qui sont là.
called-by = Lancée par
start-the-scene = Jouer la scène
pass-instead = Plutôt passer
names-and-points = Noms et points
call-a-scene-about-it = En faire une scène
unpin = Désépingler
pin = Épingler, à régler
is-outside-scene = { $name } n’est pas dans cette scène
is-in-scene = { $name } est dans cette scène
invite = Inviter
crash =
    { $points ->
        [one] S’incruster ({ $points } point)
       *[other] S’incruster ({ $points } points)
    }
step-out-of-the-scene = Quitter la scène
call-a-scene-with-them = Lancer une scène avec ce PNJ
put-away = Ranger
adds-free = { $name } ajoute
offers-free = { $name } offre
adds-for =
    { $points ->
        [one] { $name } ajoute ({ $points } point)
       *[other] { $name } ajoute ({ $points } points)
    }
offers-for =
    { $points ->
        [one] { $name } offre ({ $points } point)
       *[other] { $name } offre ({ $points } points)
    }
add-an-aspect = Ajouter un aspect
written-by = Écrit par
about = Sur
paste-a-list = Coller une liste
leave-it-blank-for-now = Laisser vierge pour l’instant
leave-blank-for =
    { $points ->
        [one] Laisser vierge pour l’instant ({ $points } point)
       *[other] Laisser vierge pour l’instant ({ $points } points)
    }
how-it-stands = Où on en est
drop-it = Laisser tomber
share-the-outcome = Partager la décision
resolve = Résoudre
bid-again = Miser encore
take-sealed-bids = Miser en secret
side-of = Camp : { $name }
bid-of = Mise : { $name }
bid-more = Miser plus
bid-points = Miser { $points }
the-tray = Le pupitre
offer = Offrir
accept = Accepter
decline = Refuser
later = Plus tard
add-aspect = + Aspect
add-aspect-spoken = + Ajouter un aspect
still-true = Ce qui restera vrai : { AND($cards) }
still-true-marked = Ce qui restera vrai : les { $count } cartes invoquées ou encadrées sur le plateau.
optional-line = { $question } Une phrase, si tu veux
how-to-enter = Jouez à voix haute. Touchez un nom pour faire entrer quelqu’un.
outcome = Issue
conflict = Conflit
end-the-scene = Finir la scène
set-the-scene = Planter le décor
whose-tap-is-it = Qui l’invoque ?
stance-aloud = Un aspect simplement dit à voix haute compte aussi.
withdraw = Se retirer
hand-card-to = Passer la carte : { $name }
all-notes =
    { $count ->
        [one] Voir la note du mur
       *[other] Voir les { $count } notes du mur
    }
npc-was-put-away = On a rangé { $name }. Pour ressortir ce PNJ, touche Menu puis Qui est là.
card-is-theirs = C’est pour { $player }
