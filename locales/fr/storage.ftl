shelf-unreachable = Cette partie est dans le stockage de secours du navigateur, qui ne répond pas. Ferme les autres onglets de Table Read, puis recharge la page.
save-misfiled = Le fichier est abîmé : il est stocké à la place d’une autre partie.
card-unreadable = C’est un personnage créé sur un téléphone. Il est abîmé, ou vient d’un Table Read plus récent.
