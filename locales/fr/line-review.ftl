review = Ce qu’en dit la presse
review-byline = ★★★★★ Le Souffleur du soir

review-opening =
    Je n’ai vu « { $title } » qu’une fois. La troupe aussi, renseignements pris.
    « { $title } » est de ces pièces rares dont la fin surprend jusqu’aux interprètes.
    On murmure que la troupe n’a jamais répété « { $title } ». Retouche-t-on un chef-d’œuvre ?
    J’ai abordé « { $title } » sans savoir ce qui allait se passer. J’étais en bonne compagnie.
    Il est des pièces qu’on écrit. Et il y a « { $title } », qui a éclaté comme un orage.
    Aucun texte n’aurait pu contenir « { $title } ». On ne l’a d’ailleurs demandé à aucun.

review-closing =
    Remuez ciel et terre pour une place. La dernière, c’était ce soir.
    On ne rejouera jamais cette pièce : personne ne se rappelle comment.
    J’ai ri, j’ai pleuré, j’en ai lâché mon stylo.
    Nous n’avons pu établir ni le contact avec l’auteur, ni son existence.
    Courez-y, toutes affaires cessantes. C’est trop tard, mais courez.
    J’ai déjà demandé qu’on me garde mon fauteuil.

review-line =
    { $name } a fait crouler la salle avec ces mots : « { $line } »
    Au foyer, on cite encore { $name } : « { $line } »
    J’entendrai { $name } pendant des semaines : « { $line } »
    Racine lui-même n’aurait rien changé à ce mot, que l’on doit à { $name } : « { $line } »
    En écoutant { $name }, ma voisine a noté ceci sur son gant : « { $line } »
    Et qui donc, sinon { $name }, pouvait nous offrir ceci : « { $line } »

review-card =
    On a tendu « { $card } » à { $name }, qui en a fait de l’art.
    Avec « { $card } » pour tout bagage, { $name } a fait des merveilles.
    Le billet disait « { $card } ». { $name } a fait le reste.
    Bien peu sauraient que faire de ceci : « { $card } ». { $name } a su.
    On étudiera au Conservatoire le parti qu’a tiré { $name } de ces mots : « { $card } ».
    Il fallait { $name } pour voir tant de choses dans « { $card } ».

review-presence =
    { $name } a traversé toute une première sans avoir une seule fois besoin du dé.
    { $name } n’a rien laissé au hasard, et la troupe y a gagné en assurance.
    Toute troupe devrait avoir son roc. Celle-ci a { $name }.
    { $name } a compris ce que tant d’autres ignorent : la force de la retenue.
    Sans { $name }, la soirée n’eût pas été la même.
    Quand d’autres s’en remettaient à la chance, { $name } a gardé la tête froide.

praise-opener = { $name } a affronté la salle avant tout le monde : il n’est pas de plus grande bravoure au théâtre.
praise-shame = { $name } a regardé une vieille honte en face, et c’est la honte qui a rougi.
praise-exit-low = { $name } a voulu sortir, et nous y avons mis notre veto.
praise-exit-mid = { $name } en dit plus en une réplique d’adieu que d’autres en une tirade.
praise-exit-high = { $name } possède le don le plus rare au théâtre : savoir partir.
praise-line-low = { $name } a parlé sans qu’on lui souffle rien, et j’ai cru chaque mot.
praise-line-mid = { $name } vous bâtit une tirade sur un murmure.
praise-line-high = Il a fallu toute la troupe pour écrire une réplique à { $name }, et elle en valait la peine.
praise-choice-low = { $name } a osé en grand, et je paierais pour revoir un si beau naufrage.
praise-choice-mid = { $name } a tenu tête à une idée audacieuse, jusqu’à ce qu’elle cède.
praise-choice-high = { $name } a pris un risque dont on parlera encore dans vingt ans.
praise-wait-low = { $name } habite le silence comme personne.
praise-wait-mid = { $name } a mené la régie à la seule force du sourcil.
praise-cue-low = { $name } nous a offert un effet que personne n’a vu venir, pas même { $name }.
praise-cue-mid = { $name } a fait tenir la magie, apparemment avec du scotch.
praise-cue-high = { $name } a envoyé un effet si ponctuel que j’ai réglé ma montre dessus.
praise-direct-low = { $name } dirige par l’exemple, à la vue de toute la salle. Puisse cela faire école.
praise-direct-mid = { $name } a déplacé ses interprètes avec le génie des grands maîtres d’échecs.
praise-direct-high = { $name } a découvert de quoi parlait la pièce, et nous lui en savons gré.
praise-enter-low = { $name } a sacrifié une entrée à une besogne que personne n’a vue.
praise-enter-mid = { $name } nous a fait languir, et cela en valait la peine.
praise-enter-high = { $name } a surgi comme l’intrigue en personne.
