exit-low =
    Pas si vite, { $who }. La salle t’adore. Reste en scène.
    { $who } touche la poignée, et le public gémit. Impossible de partir maintenant.
    Une dame du rang C a fait trois heures de car pour te voir, { $who }. Tu restes.
    Ces bravos sont pour toi, { $who }, et ils n’en finissent pas. Ton rôle continue.
    { $who }, la salle scande ton nom. Demi-tour, et continue à jouer.
    Il pleut des roses à tes pieds, { $who }. On ne sort pas par un temps pareil. Reste.

exit-mid =
    Une dernière réplique, { $who }. Soigne-la, puis sors.
    Arrête-toi sur le seuil, { $who }. Une phrase pour la postérité, et tu t’en vas.
    Ici, on ne file pas à l’anglaise, { $who }. Une réplique d’adieu, et dehors.
    À toi le dernier mot, { $who }. Dis-le, et sors la tête haute.
    { $who }, ton taxi attend et le compteur tourne. Une réplique, et en route.
    Lance une réplique par-dessus l’épaule, { $who }, et pars sans te retourner.

exit-high =
    C’était bien ta sortie, { $who }. File.
    Pour une fois, ce n’est pas la porte du placard, { $who }. Sors par là.
    C’est le moment, { $who }. Pars tant qu’on en redemande.
    { $who } sort, sans le moindre ours à ses trousses.
    La voie est libre, { $who }. Glisse vers les coulisses.
    Mission accomplie, { $who }. Quitte la scène et trouve-toi un casque.

line-low =
    Silence en coulisses. { $who }, dis quelque chose. N’importe quoi. Vite.
    Le souffleur ronfle, { $who }. Dis tout de suite ce qui te passe par la tête.
    Cette page du texte sert à caler la table. Parle quand même, { $who }, et sans attendre.
    Le souffleur est à bout de souffle. Vite, { $who }, ouvre la bouche : on verra ce qui en sort.
    Les secours ne viendront pas, { $who }. Ce que tu vas dire sera le texte. Maintenant.
    Le souffleur a apporté la notice du four. Vite, { $who }, invente une réplique.

line-mid =
    { $helper } peut souffler quelques mots. Dans ce cas, { $who }, commence par là.
    Psst ! { $helper } peut glisser les premiers mots, et { $who } devra les reprendre.
    { $helper }, tu as le début ? Si tu le souffles, { $who } devra partir de là.
    Penche-toi vers les coulisses, { $who }. Si { $helper } souffle, ta réplique commence ainsi.
    { $helper } a retrouvé un coin de la page et peut le souffler. { $who }, ce sera ton début.
    Tends l’oreille, { $who }. Si { $helper } murmure des mots, ils ouvrent ta réplique.

line-high =
    Tout le monde en cercle ! Vous avez quelques minutes pour trouver ce que va dire { $who }.
    Arrêtez la pièce ! Toute la troupe a quelques minutes pour écrire une réplique à { $who }.
    Le public attendra bien quelques minutes. Cherchez ensemble : que doit dire { $who } ?
    Cellule de crise. Toute la table a quelques minutes pour convenir de ce que dira { $who }.
    { $who }, ta réplique part en commission. Tout le monde y siège, pour quelques minutes.
    Mettez vos cerveaux en commun. Dans quelques minutes, il faut à { $who } la réplique parfaite.

choice-low =
    Tout le monde te fixe, { $who }. Regagne ta place à pas de loup. C’est toujours à toi.
    C’est un bide, { $who }. Un ange passe. Retourne à ta place et dis ta réplique.
    Quelqu’un tousse. On te dévisage. Reprends ta place, { $who } : c’est encore à toi de parler.
    C’était mieux dans ta tête, { $who }. Reviens où tu étais, et parle.
    Raté, devant six cents paires d’yeux. Rejoins ta marque, { $who }. On attend ta réplique.
    Disons qu’il ne s’est rien passé, { $who }. À ta place, et tu as toujours la parole.

choice-mid =
    Il aurait fallu répéter, { $who }. { $helper }, meuble en attendant que ce soit fait.
    { $who } y arrive, lentement mais lentement. { $helper }, occupe la salle d’ici là.
    Ça va marcher, { $who }, mais pas tout de suite. { $helper }, brode en attendant.
    Accroche-toi, { $who }. { $helper }, fais diversion jusqu’à ce que ce soit fini.
    { $who } coince à mi-chemin. { $helper }, parle jusqu’à la fin de la manœuvre.
    { $who } a sous-estimé le chantier. { $helper }, gagne du temps jusqu’à la fin des travaux.

choice-high =
    Ça marche, { $who }. Personne ne sait pourquoi. Montre-nous.
    Tu réussis ton coup, { $who }, à croire que tu as répété. Fais voir.
    La salle retient son souffle. C’est parfait, { $who }. Vas-y.
    Fonce, { $who }. Ce soir, tout te réussit.
    C’est ce moment-là qu’on mettra sur l’affiche, { $who }. Joue-le-nous.
    Tout le monde te l’avait déconseillé, et c’est un triomphe. À toi de briller, { $who }.

wait-low =
    { $who } foudroie la régie, qui ne voit rien. En régie : pas un geste pendant quelques répliques.
    { $who } fulmine, mais la régie fait ses mots croisés. Rien à en tirer avant quelques répliques.
    La régie écoute le match au casque, { $who }. Elle ne fait rien pendant quelques répliques.
    Beau regard noir, { $who }, mais sans témoin. La régie, bas les pattes pour quelques répliques.
    C’est la pause café, { $who }. Pendant quelques répliques, la régie ne bouge pas.
    { $who } fait les gros yeux à l’extincteur. En régie, on ne bouge plus pendant quelques répliques.

wait-mid =
    { $who } foudroie la régie du regard. Quelqu’un, là-haut, a envie d’agir ?
    { $who } tousse, et ce n’est pas un rhume. N’importe qui en régie peut intervenir.
    { $who } vient de donner le signal pour la deuxième fois. Quelqu’un en régie, peut-être ?
    La régie, { $who } vous regarde droit dans les yeux. Qui se dévoue ?
    { $who } tape du pied, et la régie ouvre un œil. Une personne peut y passer à l’action.
    { $who } lève un sourcil, visible depuis la régie. Là-haut, la main est à qui la veut.

wait-high =
    Message reçu. Quelqu’un en régie peut agir, et { $who } peut suggérer comment.
    La régie lit dans tes pensées, { $who }. Propose, si tu veux : quelqu’un là-haut peut essayer.
    La régie se met au garde-à-vous. Une personne peut y agir. Un souhait, { $who } ?
    Quel regard, { $who } ! Glisse une idée si tu veux, et quelqu’un en régie peut intervenir.
    Ici la régie, on t’écoute, { $who }. Tu peux passer commande, et quelqu’un chez nous peut agir.
    { $who } bat d’un cil, et ça suffit. Quelqu’un en régie peut agir, suggestions bienvenues.

cue-low =
    Mauvais bouton, { $who }. Va réparer.
    Ça, c’était pour une autre pièce, { $who }. File arranger ça.
    C’est raté, { $who }, et la manette te reste dans la main. Va la revisser.
    Quelqu’un a échangé les étiquettes, { $who }. Tu en as pour quelques minutes de réparation.
    Aïe, { $who }. Ce n’était pas ça du tout. Sors la boîte à outils, et au travail.
    L’effet part de travers, et ça sent le roussi. Un dépannage t’attend, { $who }.

cue-mid =
    On va dire que c’est bon, { $who }. Envoie ton effet.
    Un peu tard, { $who }, mais ça fera l’affaire. Lance-le, cet effet.
    Ça démarre au deuxième coup de pied, { $who }. Montre-nous le résultat.
    C’était plus joli sur la maquette, { $who }, mais de loin, ça passe. Envoie.
    Le scotch tient bon, { $who }. Lance ton effet.
    Pour une première, c’est très correct, { $who }. Fais-en profiter la salle.

cue-high =
    Pile à temps, { $who }. Envoie ton effet.
    Parfait, { $who }. Offre-nous l’effet qui a englouti toute la subvention.
    Attention, { $who }, et… top ! C’est impeccable.
    Même les ouvreuses lèvent le nez. Envoie, { $who } : c’est à la seconde près.
    Tous les câbles obéissent en même temps, { $who }. Éblouis-nous.
    Une précision pareille, ça vaut un Molière, { $who }. Fais-en profiter la salle.

direct-low =
    Non, non, comme ça ! { $who }, monte en scène et montre-leur.
    Les mots te manquent, { $who }. Déboule sur le plateau et fais-le toi-même.
    { $who }, tu ne peux plus voir ça. Entre en scène pour une démonstration.
    Tu auras plus vite fait de leur montrer, { $who }. En scène. Oui, le public te voit.
    Tu voulais juste tendre le doigt, { $who }, et te voilà en pleine lumière. Donne l’exemple.
    Il faut donc tout faire soi-même, ici ? Eh oui, { $who }. Monte leur montrer.

direct-mid =
    { $who }, dis aux interprètes où se mettre et quoi ressentir. On ne discute pas.
    En scène, plus un geste, plus un mot. { $who } va vous attribuer une place et une humeur.
    { $who } a deux ou trois remarques : où aller, quoi éprouver. En scène, hochez la tête, c’est tout.
    Déplace tes interprètes, { $who }, et annonce l’ambiance. Aucune réclamation n’est admise.
    Silence sur le plateau ! { $who }, remets tout ce monde à sa place, et donne le ton.
    { $who } a eu une vision. En scène, recevez en silence votre nouvelle place et votre humeur.

direct-high =
    { $who }, demande aux interprètes ce que veulent leurs personnages, et à quoi sert la scène.
    Fais le point avec les interprètes, { $who }. Qui veut quoi, et pourquoi cette scène ?
    « Mais quelle est ma motivation ? » Parles-en avec la troupe, { $who }, et du but de la scène aussi.
    { $who }, réunis les interprètes. Voyez ce que cherchent les personnages, et où va la scène.
    Grande discussion en vue, { $who }. Que veulent ces gens, et pourquoi les regarde-t-on ?
    Prends une chaise, { $who }. Vois avec la troupe l’envie de chaque rôle et l’enjeu de la scène.

enter-low =
    Pas encore, { $who }. Une corvée t’attend en coulisses. Dis-nous laquelle.
    Un orteil sur scène, { $who }, et on te rappelle pour un petit service. Lequel ?
    On te tend une serpillière, { $who }. Que dois-tu faire avant de pouvoir entrer ?
    Ton entrée attendra, { $who }. En coulisses, on compte sur toi pour régler un souci. Lequel ?
    Patatras, derrière le décor. Va t’en occuper, { $who }, et dis-nous ce qui est tombé.
    { $who }, tu avais promis de faire une chose avant d’entrer. Dis laquelle, et va la faire.

enter-mid =
    { $who } se fait attendre. { $helper }, meuble avec une réplique. Ensuite, en scène, { $who }.
    { $who } n’a qu’une chaussure. { $helper }, une réplique pour meubler, puis { $who } entre.
    La porte coince, { $who }. { $helper } meuble avec une réplique, puis tu fais irruption.
    C’est à toi, { $who }, et tu as la bouche pleine. { $helper } dit une réplique, puis tu entres.
    { $who } a confondu cour et jardin. { $helper }, brode une réplique. Puis entre, { $who }.
    Mais que fait { $who } ? { $helper }, une réplique pour patienter. Ah, voilà { $who } qui entre.

enter-high =
    À toi, { $who }. Entre comme si tu savais pourquoi.
    Entre { $who }, pile au bon moment.
    La porte s’ouvre. Ciel, { $who } ! Entre donc.
    C’est ta scène, { $who }. Avance dans la lumière.
    La pièce n’attendait plus que toi, { $who }. Viens sur le plateau.
    La bonne porte, le bon chapeau, la bonne pièce. En scène, { $who }.

stays-on-stage = { $who } reste en scène.
goes-to-tech = { $who } passe en régie.
stays-on-tech = { $who } reste en régie.
goes-on-stage = { $who } est maintenant en scène.
must-fix = { $who } répare, puis touche son badge pour pouvoir relancer le dé.
must-wait = { AND($tech) } : interdit de lancer le dé pendant l’attente.
may-roll = { OR($tech) } peut maintenant lancer le dé.
nobody-is-free = Personne n’est libre en régie, alors enchaînez.
nobody-to-direct = La scène est vide : cela vaut pour la prochaine personne qui entre.
anyone-may-help = Quelqu’un d’autre peut s’en charger.
say-the-cue = Dis ce que le public voit ou entend.
say-the-misfire = Dis ce qui s’est déclenché à la place.
stage-gets-bonus = La prochaine action en scène est à +1.
tech-gets-bonus = La prochaine action en régie est à +1.
meant-to-be = L’effet prévu, c’était : { $effect }.
direct-from-the-booth = Non, non, comme ça ! { $who }, montre-leur depuis ta place.
