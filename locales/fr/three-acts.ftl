concept = Concept
relationship = Relation
trouble = Problème
power = Pouvoir
absolute = Absolu
aspect = Fait
concept-hint = Qui c’est, en quelques mots.
relationship-hint = Un amour, une dette ou une rancune.
trouble-hint = Ce qui lui attire toujours des ennuis.
power-hint = Ce que ce personnage sait faire, et pas les autres.
absolute-hint = Ce qui est toujours vrai dans sa spécialité. Chaque personnage peut en avoir un.
aspect-hint = Tout ce qui est vrai désormais.
world = Monde
rule = Règle
absolute-in = Absolu · { $niche }
blank-card = (vierge)
helps = + Atout
no-tap = Sans carte
hurts = − Frein
act-one-name = Acte I · Exposition
act-two-name = Acte II · Péripéties
act-three-name = Acte III · Dénouement
act-one-purpose = Montrez qui est qui, et qui veut quoi. Créez des ennuis, et ne réglez rien.
act-two-purpose = Aggravez tout. Montez les personnages les uns contre les autres, et faites-leur payer l’Acte I.
act-three-purpose = Répondez à la grande question. Serrez les rangs, et donnez tout.
top-up-rule = À chaque nouvel Acte, les joueurs qui ont moins de points qu’au départ refont le plein. Ceux qui en ont plus les gardent.
reset-rule = À chaque nouvel Acte, chaque joueur revient exactement à ses points de départ.
carry-rule = Les joueurs gardent leurs points d’un Acte à l’autre, et n’en reçoivent pas d’autres.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
deal-rule = Chaque joueur commence avec { $points }, et le MJ avec { $budget }.
usual-points = autant de points qu’il y a de joueurs
usual-budget = deux points de plus qu’il n’y a de joueurs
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
earns = { $side } reçoit { $points }
no-points-move = Personne ne paie rien.
payments = { AND($payments) }.
side-bid = { $side } mise { $points }
bids-heard = { AND($bids) }.
scene-of-gm-alone = Pendant ce temps, à l’abri des regards, l’intrigue avance.
scene-of-gm = L’intrigue rattrape { AND($guests) }.
scene-alone = On suit { $caller }, en solitaire.
scene-with = { $caller } va trouver { AND($guests) }.
no-opposition = Personne ne s’oppose encore aux personnages.
bare-wall = On ne sait encore rien du monde.
blanks-left =
    { $count ->
        [one] Encore { $count } carte vierge à remplir.
       *[other] Encore { $count } cartes vierges à remplir.
    }
no-concept = Il manque une carte Concept pour { AND($names) }.
no-relationship = Il manque une carte Relation pour { AND($names) }.
left-blank = (laissé en blanc)
log-house = Règles maison : { $rules }
log-genre = Genre : { $genre }
log-plan = La saison est planifiée.
log-joined-table = { $name } rejoint la table.
log-unseated = { $name } n’a plus de place à la table.
log-names = Le nom a changé pour { $name }.
log-gm = MJ : { $name }
log-back = { $name } revient.
log-turn-passed = On passe au tour suivant.
log-npc = { $writer } nomme un PNJ, { $npc }.
log-added = { $writer } ajoute « { $card } » pour { $owner }.
log-added-for-a-point = { $writer } ajoute « { $card } » pour { $owner }, contre 1 point.
log-offered = { $writer } offre « { $card } » à { $owner }.
log-accepted = { $owner } accepte « { $card } », une carte offerte par { $writer }.
log-accepted-for-a-point = { $owner } accepte « { $card } », une carte offerte par { $writer }, qui paie 1 point.
log-declined = { $owner } refuse « { $card } ».
log-reworded = « { $old } » devient « { $new } ».
log-retired = La carte « { $card } » est rangée.
log-begun = L’Acte I commence, et les points sont distribués.
log-called = { $caller } lance une scène.
log-called-with = { $caller } lance une scène avec { AND($guests) }.
log-invited = On invite { $name } dans la scène.
log-crashed = { $name } entre dans la scène, pour 1 point.
log-stepped-out = { $name } quitte la scène.
log-scene-ended = La scène se termine.
log-passed = { $name } passe sa scène.
log-given = { $name } reçoit un point de la table.
log-taken = { $name } rend un point à la table.
log-act-began = L’{ $act } commence.
log-last-act-ended = L’Acte III se termine, et l’épisode avec lui.
log-skipped = La table saute à l’Acte III.
log-episode-ended = La table met fin à l’épisode.
log-conflict = Un conflit éclate entre { AND($sides) }.
log-enlisted = { $name } entre dans le conflit.
log-withdrew = { $name } se retire du conflit.
log-sealed = { $name } mise en secret.
log-unsent-bid = Une mise secrète ne figure pas dans cette copie.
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
log-want = Son but : { $want }
log-about = Le sujet est « { $card } ».
log-npc-in = { $npc } est dans la scène.
log-npc-out = { $npc } quitte la scène.
log-gathering = Un conflit commence.
log-stands-for = Le MJ joue { $npc } dans ce conflit.
log-bid-called = { $name } mise { $points }.
previously = Précédemment…
building = Création
the-end = Fin
episode-progress = Épisode { $number } · { $stage }
untitled-story = Histoire sans titre
genre-story = Histoire ({ $genre })
log-gm-turn = C’est au tour du MJ.
log-turn = Le tour passe à { $name }.
log-no-tap = { $name } ne joue aucune carte.
log-card-helps = { $name } joue « { $card } » comme atout.
log-card-hurts = { $name } joue « { $card } » comme frein.
log-helps = { $name } cite un fait comme atout.
log-hurts = { $name } cite un fait comme frein.
log-tied = { AND($sides) } sont à égalité.
their-turn = Son tour
yet-to-call = Scène à jouer
has-called = A eu sa scène
passed = A passé
in-scene = Dans la scène
not-in-it = Ailleurs
away = Pas là
too-few-players = Il faut au moins deux joueurs pour une histoire, en plus du maître du jeu.
deal =
    { $points ->
        [one] Chaque joueur reçoit { $points } point, et le MJ { $budget }.
       *[other] Chaque joueur reçoit { $points } points, et le MJ { $budget }.
    }
gm-turn = Au tour du MJ
turn-of = À toi, { $name }
prompt-own = Pour toi : { $kind }
prompt-rule = Une règle du monde
prompt-offer = Une offre pour { $name }
prompt-other = Le personnage de quelqu’un d’autre
an-antagonist = Suggérer un adversaire
prompt-bystander = Quelqu’un d’autre dans l’histoire
who-is-at-odds = Qui n’est pas d’accord ?
gather-advice = Dis ce que tu veux. Puis touche la carte que tu joues, ou ton emblème pour n’en jouer aucune.
who-opposes = Qui affronte { $name } ?
bids-are-being-sealed = Les mises secrètes sont en cours.
level = { AND($sides) } sont à égalité.
level-advice = Misez plus, ou décidez ensemble.
sealed-advice = Chaque camp mise en secret, puis toutes les mises sont révélées en même temps.
side-has-bid = { $stance } · a misé { $points }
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
finale-next = Il reste une scène : le final
who-calls-the-next-scene = Qui lance la prochaine scène ?
scene-of = Scène lancée par { $name }
scene-company = Avec { AND($names) }
what-happened-in-that-scene = Que s’est-il passé dans cette scène ?
how-did-it-come-out = Comment cela a-t-il fini ?
slot-is-over = Votre temps est écoulé
pace-too-fast =
    { $scenes ->
        [one] Encore { $scenes } scène · moins d’une minute
       *[other] Encore { $scenes } scènes en tout · moins d’une minute chacune
    }
pace =
    { $scenes ->
        [one] Encore { $scenes } scène · environ { $minutes } min
       *[other] Encore { $scenes } scènes en tout · { $minutes } min chacune
    }
scenes-left =
    { $scenes ->
        [one] Encore { $scenes } scène dans cet Acte
       *[other] Encore { $scenes } scènes dans cet Acte
    }
end-act = Finir l’{ $act }
house-settled = L’Acte I a commencé. Ces règles ne peuvent plus changer avant le prochain épisode.
a-new-npc = Un nouveau PNJ
everyone-has-a-spotlight = Tout le monde a son épisode en vedette.
no-spotlight = Pas encore en vedette : { AND($names) }.
offer-advice = { $name }, tu peux dire non, mais un oui fait souvent une meilleure histoire.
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
log-way = La table choisit comment créer son monde : { $way }.
log-prompt-skipped = On passe une question.
log-short-name = { $name } se fait appeler { $short }.
log-transferred = La carte « { $card } » porte désormais sur { $owner }.
log-played-on = La table continue.
log-twist = Un rebondissement : { $twist }
log-break = La table fait un entracte.
log-paired = Désormais, chaque scène compte pour deux personnes.
log-unpaired = Désormais, chaque personne a de nouveau sa propre scène.
log-montage = Le reste de cet Acte devient un montage.
log-glimpse = { $name }, dans le montage : { $sentence }
log-ending-went-on = Le tour de table final se poursuit.
log-backed = { $name } soutient { $side }.
allies-rule = Tout autre personnage de la scène peut soutenir un camp qui mise, pour 1 point.
act-one-part = Exposition
act-two-part = Péripéties
act-three-part = Dénouement
way-quick = Rapide
way-round = Tour à tour
way-phones = Sur téléphone
way-paper = Sur papier
backing = Soutien
pick-name = Comment s’appelle ton personnage ?
pick-concept = Qui est { $name } ?
pick-trouble = Qu’est-ce qui vaut des ennuis à { $name } ?
pick-power = Dans quoi excelle { $name } ?
pick-tie = Qu’y a-t-il entre { $name } et { $other } ?
pick-fact = Qu’est-ce qui est vrai dans ce monde ?
pick-antagonist = Qui leur barre la route ?
someone-else = Quelqu’un d’autre
an-enemy = Un adversaire
a-bystander = Un second rôle
is-ahead = { $name } est en tête.
score = { $winner } contre { $loser }
tell-us =
    { $count ->
        [one] { AND($names) }, raconte-nous la suite.
       *[other] { AND($names) }, racontez ensemble la suite.
    }
earn-a-point =
    { $count ->
        [one] { AND($names) } reçoit un point.
       *[other] { AND($names) } reçoivent un point par tête.
    }
back-side = Soutenir { $name } ({ $points } pt)
backed-by = soutien : { AND($names) }
act-kicker =
    { $minutes ->
        [one] { $part } · environ { $minutes } minute
       *[other] { $part } · environ { $minutes } minutes
    }
points-are-dealt = Voici vos points.
points-are-topped-up = Vous refaites le plein de points.
points-are-reset = Les points sont redistribués.
points-are-kept = Vous gardez les points que vous avez.
take-a-break = Faire un entracte de { $minutes } min
break-is-over = L’entracte est fini
back-in = Reprise dans { $minutes } min, ou quand vous voulez.
glimpse-of = { $name }, en une phrase : que voit-on ?
the-finale = Le final
meanwhile = Pendant ce temps, ailleurs
alone = { $name }, en solitaire
round-of = Manche { $round } sur { $rounds }
time-to-begin = Il est temps de lancer l’Acte I
minutes-left = Encore { $minutes } min
plan-building = { $minutes } min pour créer le monde
plan-break = Un entracte de { $minutes } min avant l’Acte II
what-becomes-of = Que devient { $name } ?
favourite-moment = { $name }, quel moment as-tu préféré ?
what-is-it-called = Comment s’appelle cette histoire ?
all-back = Tous avec { $name } ({ $points } pt chacun)
pick-second-antagonist = Qui d’autre s’oppose à eux ?
many-level = { $count } camps sont à égalité.
tell-us-with-allies = { $name } et ses alliés, racontez-nous la suite.
gather-a-crowd = Une personne mène chaque camp. Dis ce que tu veux, et touche une carte ou ton emblème. Les autres peuvent soutenir une mise.
that-was-the-last-scene = C’était la dernière scène
to-settle = Reste à régler : { AND($cards) }.
what-is-the-answer = À toute la table : quelle est la réponse ?
how-did-it-all-end = Comment tout cela a-t-il fini ?
say-how-settled = Dites à voix haute comment chaque point s’est réglé : { AND($cards) }.
log-helped = { $name } a soutenu son camp avec « { $card } ».
gather-for-the-finale = Le MJ touche une carte, et la personne qui mène aussi. Les autres viendront ensuite.
tap-to-back = Touche une carte pour aider ({ $points } pt).
tap-to-flip = Si la carte rouge doit aider, retouche-la.
backed-by-many =
    { $count ->
        [one] avec { $count } soutien
       *[other] avec { $count } soutiens
    }
finale-purpose = Tout le monde est là. Dites où vous êtes, et ce qui est en jeu.
finale-against = { $name } vous attend. Dites où a lieu la rencontre, et ce qui est en jeu.
bid-advice = Misez des points. Même qui perd paie.
backing-advice = Pour soutenir un camp, touche ton emblème.
what-happened-after-that = Que s’est-il passé après le conflit ?
wins-with-no-bid = { $name } l’emporte sans mises.
helping-wins = Un atout bat l’absence de carte.
hurting-loses = Un frein fait perdre.
end-act-early = Abréger l’{ $act }
on-to-the-ending = Passer à la fin
