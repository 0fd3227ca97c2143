paste-too-large = C’est trop à coller d’un coup : la limite est de 200 Ko. Colles-en une partie.
not-utf8 = Certaines lettres sont illisibles. Enregistre-le en texte UTF-8, puis réessaie.
kind-of-card = Type de carte
yes-hides-the-row = Oui veut dire face cachée
yes-shows-the-row = Oui veut dire face visible
first-name = Prénom
last-name = Nom de famille
leave-out = Laisser de côté
columns-taken-for = Ce que contient chaque colonne
players-will-see = La table verra
only-you = Toi seulement
to-be-added = À ajouter
to-be-left-out = Laissé de côté
field-stays = « { $words } » reste, sauf si tu touches ceci.
playset-line-unknown = Cette ligne n’a pas sa place dans un scénario.
tap-to-move = Touche un texte pour l’envoyer dans l’autre liste. Touche ▾ pour dire à qui il est, le couper ou le laisser de côté.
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
tap-if-title = Tout ce qui suit est caché aux joueurs. Si ce n’est qu’un titre, touche-le.
heading-is-no-card = Ce n’est qu’un titre. Il ne deviendra donc pas une carte.
whose-cards = À qui sont les cartes
more-rows = { $count } de plus…
split-into-sentences = Couper en phrases
tap-to-take-for = Touche pour en faire : { $words }
paste-notes = Coller des notes
