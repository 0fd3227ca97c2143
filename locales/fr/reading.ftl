paste-too-large = Cela dépasse la limite de 200 Ko pour un collage. Colles-en une partie.
not-utf8 = Certaines lettres sont illisibles. Enregistre-le en texte UTF-8, puis réessaie.
kind-of-card = Type de carte
yes-hides-the-row = Oui veut dire face cachée
yes-shows-the-row = Oui veut dire face visible
first-name = Prénom
last-name = Nom de famille
leave-out = Laisser de côté
columns-taken-for = Les colonnes de tes tableaux
players-will-see = La table verra
only-you = Toi seulement
to-be-added = À ajouter
to-be-left-out = Laissé de côté
field-stays = « { $words } » reste, sauf si tu touches ceci.
playset-line-unknown = Cela ne fait pas partie d’un scénario tel que Table Read les écrit.
tap-to-move = Touche un texte pour le changer de côté, ou ▾ pour l’attribuer, le couper ou l’écarter.
move-row = Déplacer : { $words }
what-is-this = Qu’est-ce que c’est ?
it-is-notes = Des notes pour un scénario
it-is-cards = Des cartes pour un paquet
it-is-names = Les noms d’une classe
move-card-to = Déplacer vers
take-the-first =
    { $count ->
        [one] Prendre le premier nom
       *[other] Prendre les { $count } premiers
    }
paste-too-many = Cela contient plus de { $count } éléments. Colles-en une partie.
tap-if-title = Ceci cache tout ce qui suit. Si ce n’est que le titre, touche-le.
heading-is-no-card = Ce n’est qu’un titre, pas une carte.
whose-cards = À qui sont les cartes
more-rows = { $count } de plus…
split-into-sentences = Couper en phrases
tap-to-take-for = Touche pour en faire : { $words }
paste-notes = Coller des notes
