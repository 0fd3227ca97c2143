shelf-unreachable = Dieses Spiel liegt im Zusatzspeicher des Browsers, und der antwortet nicht. Schließe alle anderen Tabs mit Table Read und lade neu.
save-misfiled = Es ist beschädigt: Es liegt am Platz eines anderen Spiels.
card-unreadable = Das ist eine Figur von einem Handy. Sie ist beschädigt oder stammt aus einem neueren Table Read.
