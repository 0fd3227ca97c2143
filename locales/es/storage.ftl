shelf-unreachable = Esa partida está en el almacenamiento de reserva de este navegador, que no responde. Cierra las demás pestañas de Table Read y recarga.
save-misfiled = Está dañada: se guardó en el lugar de otra partida.
card-unreadable = Es un personaje creado en un teléfono, y está dañado o viene de un Table Read más reciente.
