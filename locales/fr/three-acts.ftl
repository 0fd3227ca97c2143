concept = Concept
relationship = Relation
trouble = Problème
power = Pouvoir
absolute = Absolu
aspect = Aspect
concept-hint = Qui c’est, en quelques mots.
relationship-hint = Un amour, une dette ou une rancune.
trouble-hint = Ce qui lui attire toujours des ennuis.
power-hint = Son talent que les autres n’ont pas.
absolute-hint = Ce qui ne rate jamais dans sa spécialité. Un par personnage, un par domaine.
aspect-hint = Tout ce qui est vrai désormais.
world = Monde
rule = Règle
absolute-in = Absolu · { $niche }
blank-card = (vierge)
helps = + Atout
no-tap = Neutre
hurts = − Frein
act-one-name = Acte I · Exposition
act-two-name = Acte II · Péripéties
act-three-name = Acte III · Dénouement
act-one-purpose = Montrez qui est qui, et qui veut quoi. Semez les ennuis ; ne réglez rien.
act-two-purpose = Aggravez tout. Opposez les désirs, et présentez l’addition.
act-three-purpose = Répondez à la grande question. Dépensez tout : il n’y a pas d’Acte IV.
top-up-rule = À chaque Acte, les PJ remontent au total de départ, et gardent tout surplus.
reset-rule = À chaque Acte, les PJ reviennent exactement au total de départ.
carry-rule = Les PJ gardent leurs points d’un Acte à l’autre, sans recharge.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
deal-rule = Les PJ commencent avec { $points }, et MJ avec { $budget }.
usual-points = autant de points qu’il y a de PJ
usual-budget = deux points de plus qu’il n’y a de PJ
open-all-pay = On mise à voix haute, et tout le monde paie.
open-winner-pays = On mise à voix haute, et seul le camp qui décide paie.
sealed-all-pay = Les mises sont secrètes, et tout le monde paie.
sealed-winner-pays = Les mises sont secrètes, et seul le camp qui décide paie.
decides =
    { $count ->
        [one] { AND($sides) } décide.
       *[other] { AND($sides) } décident ensemble.
    }
pays = { $side } paie { $points }
earns = { $side } gagne { $points }
no-points-move = Aucun point ne bouge.
payments = { AND($payments) }.
side-bid = { $side } mise { $points }
bids-heard = { AND($bids) }.
scene-of-gm-alone = Pendant ce temps, à l’abri des regards, l’intrigue avance.
scene-of-gm = L’intrigue rattrape { AND($guests) }.
scene-alone = On suit { $caller }, en solitaire.
scene-with = { $caller } va trouver { AND($guests) }.
no-opposition = Pas encore d’adversaire : nomme un PNJ qui barre la route.
bare-wall = Le mur est nu : ajoute quelque chose sur le monde.
blanks-left =
    { $count ->
        [one] Encore { $count } carte vierge à remplir.
       *[other] Encore { $count } cartes vierges à remplir.
    }
no-concept = Pas encore de Concept : { AND($names) }.
no-relationship = Pas encore de Relation : { AND($names) }.
left-blank = (laissé en blanc)
log-house = Règles maison : { $rules }
log-genre = Genre : { $genre }
log-plan = La saison est planifiée.
log-joined-table = { $name } rejoint la table.
log-unseated = { $name } n’a plus de place à la table.
log-names = { $name } : les noms sont notés.
log-gm = MJ : { $name }
log-back = { $name } revient.
log-turn-passed = On passe au tour suivant.
log-npc = { $writer } nomme un PNJ, { $npc }.
log-added = { $writer } ajoute « { $card } » pour { $owner }.
log-added-for-a-point = { $writer } ajoute « { $card } » pour { $owner }, contre 1 point.
log-offered = { $writer } offre « { $card } » à { $owner }.
log-accepted = { $owner } accepte « { $card } », une offre signée { $writer }.
log-accepted-for-a-point = { $owner } accepte « { $card } », une offre signée { $writer }, qui paie 1 point.
log-declined = { $owner } refuse « { $card } ».
log-reworded = « { $old } » devient « { $new } ».
log-retired = L’aspect « { $card } » est retiré.
log-begun = L’Acte I commence, et les points sont distribués.
log-called = { $caller } lance une scène.
log-called-with = { $caller } lance une scène avec { AND($guests) }.
log-invited = On invite { $name } dans la scène.
log-crashed = { $name } s’incruste dans la scène, pour 1 point.
log-stepped-out = { $name } quitte la scène.
log-scene-ended = La scène se termine.
log-passed = { $name } passe son tour.
log-given = { $name } reçoit un point de la table.
log-taken = { $name } rend un point à la table.
log-act-began = L’{ $act } commence.
log-last-act-ended = L’Acte III se termine, et l’épisode avec lui.
log-skipped = La table saute à l’Acte III.
log-episode-ended = La table met fin à l’épisode.
log-conflict = Un conflit éclate entre { AND($sides) }.
log-enlisted = { $name } entre dans le conflit.
log-withdrew = { $name } se retire du conflit.
log-sealed = { $name } scelle une mise.
log-unsent-bid = Une mise scellée a été omise de cette copie.
log-dropped = Le conflit est abandonné.
log-recount = Ce qui s’est passé : { $text }
log-question = La grande question : { $text }
log-complication = La complication : { $text }
log-no-pins = Rien n’est épinglé.
quoted = « { $text } »
log-pinned = On épingle { AND($cards) }.
log-epilogue = Épilogue pour { $name } : { $text }
log-seats = Nouvel ordre des places : { AND($names) }.
log-put-away = On range { $npc }.
log-brought-out = { $npc } revient sur le plateau.
log-place = Lieu de la scène : { $place }
log-want = Le but de la personne qui la lance : { $want }
log-about = Le sujet : « { $card } ».
log-npc-in = { $npc } est dans la scène.
log-npc-out = { $npc } quitte la scène.
log-gathering = Un conflit attend ses camps.
log-stands-for = MJ joue { $npc }.
log-bid-called = { $name } annonce une mise de { $points }.
previously = Précédemment…
building = Création
the-end = Fin
episode-progress = Épisode { $number } · { $stage }
untitled-story = Histoire sans titre
genre-story = Histoire ({ $genre })
log-gm-turn = Le tour passe à MJ.
log-turn = Le tour passe à { $name }.
log-no-tap = { $name } n’invoque rien.
log-card-helps = { $name } invoque « { $card } » comme atout.
log-card-hurts = { $name } invoque « { $card } » comme frein.
log-helps = { $name } invoque un aspect comme atout.
log-hurts = { $name } invoque un aspect comme frein.
log-tied = { AND($sides) } sont à égalité.
their-turn = Son tour
yet-to-call = Scène à lancer
has-called = Scène lancée
passed = Tour passé
in-scene = En scène
not-in-it = Hors scène
away = En retrait
too-few-players = Il faut au moins deux personnes pour une histoire, sans compter MJ.
deal =
    { $points ->
        [one] Chaque PJ reçoit { $points } point, et MJ { $budget }.
       *[other] Chaque PJ reçoit { $points } points, et MJ { $budget }.
    }
gm-turn = À toi, MJ
turn-of = À toi, { $name }
prompt-own = Pour toi : { $kind }
prompt-rule = Une règle du monde
prompt-offer = Une offre pour { $name }
prompt-other = Le personnage de quelqu’un d’autre
an-antagonist = Suggérer un adversaire
prompt-bystander = Un autre personnage
who-is-at-odds = Qui s’oppose ?
gather-advice = Touche une carte pour chaque camp, ou un nom pour un camp sans carte.
who-opposes = Qui affronte { $name } ?
bids-are-being-sealed = Mises secrètes en cours
level = { AND($sides) } sont à égalité
level-advice = Misez plus, ou partagez : { $verdict }
sealed-advice = Chaque camp mise en secret, puis tout est révélé d’un coup.
side-has-bid = { $stance } · a misé { $points }
side-bids = { $stance } · mise
side-earns = { $stance } · gagne 1
card-of = « { $card } » ({ $owner })
will-be-offered = Sera offert
already-here = Déjà là
left-out-no-pc = Écarté : { $name } n’est pas encore à la table.
left-out = Écarté : { $reason }
intake-cost =
    { $points ->
        [one] { $name } paiera { $points } point.
       *[other] { $name } paiera { $points } points.
    }
everyone-has-had-a-scene = Tout le monde a eu sa scène
finale-next = Dernière scène : c’est le final
who-calls-the-next-scene = Qui lance la prochaine scène ?
least-seen = On a peu vu { AND($names) } jusqu’ici.
loose-thread = Personne n’a touché à « { $card } ».
finale-of = Le final, lancé par { $name }
scene-of = Scène lancée par { $name }
scene-company = Avec { AND($names) }
what-happened-in-that-scene = Que s’est-il passé dans cette scène ?
how-did-it-come-out = Comment cela a-t-il fini ?
slot-is-over = L’heure de fin est passée
pace-too-fast =
    { $scenes ->
        [one] Encore { $scenes } scène, moins d’une minute
       *[other] Encore { $scenes } scènes, moins d’une minute chacune
    }
pace =
    { $scenes ->
        [one] Encore { $scenes } scène, { $minutes } min
       *[other] Encore { $scenes } scènes, { $minutes } min chacune
    }
scenes-left =
    { $scenes ->
        [one] Encore { $scenes } scène dans cet Acte
       *[other] Encore { $scenes } scènes dans cet Acte
    }
points-stay = reste à { $points }
points-change = { $before } → { $after }
episode-ends = Cela met fin à l’épisode. Place ensuite aux épilogues.
end-act = Finir l’{ $act }
passes-for = On passe le tour pour { AND($names) }.
end-the-episode = Finir l’épisode
begin-act = Lancer l’{ $act }
house-settled = Elles sont fixées jusqu’au prochain épisode.
a-new-npc = Un nouveau PNJ
everyone-has-a-spotlight = Tout le monde a son épisode en vedette.
no-spotlight = Pas encore en vedette : { AND($names) }.
offer-advice = { $name }, tu peux refuser, mais un oui fait une meilleure histoire.
offer-price = Si tu acceptes, { $name } paie { $points }.
offers-waiting =
    { $count ->
        [one] { $count } autre en attente.
       *[other] { $count } autres en attente.
    }
offer-label = { $writer }, pour { $owner } · { $kind }
card-heading = { $owner } · { $kind }
note-place = Lieu : { $place }
note-want = Veut : { $want }
note-both = { $first } · { $second }
