review = Pressestimmen
review-byline = ★★★★★ Der Abendsouffleur

review-opening =
    Ich habe „{ $title }“ nur einmal gesehen. Das Ensemble, wie sich zeigt, ebenfalls.
    „{ $title }“ ist eines jener seltenen Stücke, deren Schluss selbst die Mitwirkenden überrascht.
    Es heißt, „{ $title }“ sei nie geprobt worden. Ich sage: Wozu am Vollkommenen rühren?
    Ich ging in „{ $title }“, ohne zu ahnen, was geschehen würde. Ich war in bester Gesellschaft.
    Manche Stücke werden geschrieben. „{ $title }“ ist einfach ausgebrochen.
    Kein Textbuch hätte „{ $title }“ zu fassen vermocht, und es wurde auch keines darum gebeten.

review-closing =
    Flehen Sie um Karten. Die letzte Vorstellung war heute.
    Eine Wiederaufnahme ist ausgeschlossen, da niemand mehr weiß, wie es ging.
    Ich lachte, ich weinte, ich ließ den Bleistift sinken.
    Wer das Werk verfasst hat, war bis Redaktionsschluss nicht zu ermitteln.
    Gehen Sie hin, wenn Sie können. Sie können nicht.
    Ich habe bereits gebeten, mir meinen Platz freizuhalten.

review-line =
    Szenenapplaus für { $name } und die Worte: „{ $line }“
    Im Foyer wird { $name } noch immer zitiert: „{ $line }“
    { $name } wird mir noch wochenlang im Ohr klingen: „{ $line }“
    Goethe selbst hätte es nicht besser sagen können als { $name }: „{ $line }“
    Die Dame neben mir schrieb mit, als { $name } sprach: „{ $line }“
    Wer, wenn nicht { $name }, hätte uns dies schenken können: „{ $line }“

review-card =
    { $name } bekam „{ $card }“ gereicht und machte Kunst daraus.
    Mit nichts als „{ $card }“ wirkte { $name } Wunder.
    Auf dem Zettel stand „{ $card }“. Den Rest besorgte { $name }.
    Wenige wüssten mit „{ $card }“ etwas anzufangen. { $name } wusste es.
    An Schauspielschulen wird man lehren, was { $name } aus „{ $card }“ gemacht hat.
    Nur { $name } vermag der Vorgabe „{ $card }“ so viel zu entlocken.

review-presence =
    { $name } meisterte eine ganze Premiere, ohne auch nur einmal den Würfel zu bemühen.
    { $name } überließ nichts dem Zufall und gab dem Ensemble damit Halt.
    Jedes Ensemble braucht einen Fels in der Brandung wie { $name }.
    { $name } versteht, was nur wenige verstehen: die hohe Kunst der Zurückhaltung.
    Ohne { $name } wäre dieser Abend nicht derselbe gewesen.
    Wo andere auf ihr Glück vertrauten, bewahrte { $name } einen kühlen Kopf.

praise-opener = { $name } trat zuerst vor den Saal, und Mutigeres kennt das Theater nicht.
praise-shame = { $name } sah einer alten Blamage ins Auge, und die Blamage blinzelte zuerst.
praise-exit-low = { $name } wollte gehen, und wir haben es schlicht nicht geduldet.
praise-exit-mid = { $name } sagt mit einem Abschiedssatz mehr als andere mit einem Monolog.
praise-exit-high = { $name } besitzt die seltenste aller Bühnengaben: zu wissen, wann man geht.
praise-line-low = { $name } sprach ganz ohne Hilfe aus dem Kasten, und ich glaubte jedes Wort.
praise-line-mid = { $name } vermag auf ein Flüstern eine ganze Rede zu bauen.
praise-line-high = An einem einzigen Satz für { $name } schrieb das gesamte Ensemble, und er war es wert.
praise-choice-low = { $name } wagte Großes, und ich zahlte gern, um es noch einmal schiefgehen zu sehen.
praise-choice-mid = { $name } rang so lange mit einer kühnen Idee, bis die Idee nachgab.
praise-choice-high = { $name } ging ein Wagnis ein, von dem man noch in Jahren sprechen wird.
praise-wait-low = Niemand hält eine Stille so aus wie { $name }.
praise-wait-mid = { $name } dirigierte die Technik allein mit der Augenbraue.
praise-cue-low = { $name } schenkte uns einen Effekt, mit dem niemand rechnete, { $name } eingeschlossen.
praise-cue-mid = { $name } hielt den Zauber am Laufen, dem Vernehmen nach mit Klebeband.
praise-cue-high = { $name } traf einen Einsatz so genau, dass ich meine Uhr danach stellte.
praise-direct-low = { $name } führt Regie durch Vorbild, auf offener Bühne. Möge es Schule machen.
praise-direct-mid = { $name } führte das Ensemble über die Bretter wie ein Schachgenie die Figuren.
praise-direct-high = { $name } fand heraus, worum es in dem Stück ging, wofür wir alle zu danken haben.
praise-enter-low = { $name } opferte einen Auftritt für die Arbeit, die sonst niemand sah.
praise-enter-mid = { $name } ließ uns warten und war jede Sekunde wert.
praise-enter-high = { $name } trat auf wie die Handlung in Person.
