exit-low =
    Nicht so schnell, { $who }. Der Saal liebt dich. Bleib auf der Bühne.
    { $who } greift zur Klinke, und das Publikum stöhnt auf. Du kannst jetzt nicht gehen.
    Reihe 3 ist nur deinetwegen mit dem Bus angereist, { $who }. Bleib, wo du bist.
    Der Applaus gilt dir, { $who }, und er hört nicht auf. Deine Rolle geht weiter.
    { $who }, der Saal ruft schon „Zugabe!“. Dreh um und spiel weiter.
    Es regnet Rosen, { $who }. Bei so einem Wetter geht man nicht raus. Du bleibst.

exit-mid =
    Ein letzter Satz, { $who }. Der muss sitzen, und dann ab.
    Halt in der Tür inne, { $who }. Ein Satz für die Nachwelt, dann geh.
    Hier geht niemand sang- und klanglos, { $who }. Ein Satz zum Abschied, und tschüss.
    Du hast das letzte Wort, { $who }. Sprich es und rausch davon.
    { $who }, dein Taxi wartet, und die Uhr läuft. Ein Satz ist noch drin, dann raus.
    Wirf noch einen Satz über die Schulter, { $who }, und geh, ohne dich umzudrehen.

exit-high =
    Das war wirklich dein Abgang, { $who }. Ab mit dir.
    Ausnahmsweise ist es die Tür und nicht der Schrank, { $who }. Hinaus!
    Man soll gehen, wenn es am schönsten ist, { $who }. Also jetzt.
    { $who } geht ab, verfolgt von rein gar nichts.
    Die Luft ist rein, { $who }. Entschwebe in die Kulissen.
    Dein Werk ist vollbracht, { $who }. Geh und schnapp dir ein Headset.

line-low =
    Stille im Souffleurkasten. { $who }, sag was. Irgendwas. Jetzt.
    Im Souffleurkasten schnarcht es, { $who }. Sag das Erste, was dir einfällt.
    Genau diese Seite fehlt im Textbuch. Sprich trotzdem, { $who }, und zwar sofort.
    Von unten kommt nur ein Schulterzucken. Mund auf, { $who }, mal hören, was rauskommt.
    Rettung ist nicht in Sicht, { $who }. Was du jetzt sagst, ist der Text. Los.
    Im Souffleurkasten liegt nur die Pizzakarte. Schnell, { $who }, sag etwas.

line-mid =
    { $helper } darf ein paar Worte flüstern. { $who }, fang deinen Satz damit an.
    Psst! { $helper } darf die ersten Worte zischen, und { $who } muss damit beginnen.
    { $helper } darf den Anfang vorsagen wie in der Schule. { $who } muss ihn dann übernehmen.
    Lehn dich zur Kulisse, { $who }. Falls { $helper } etwas raunt, beginnt so dein Satz.
    { $helper } hat einen Fetzen Textbuch und darf ihn vorflüstern. { $who }, fang damit an.
    Spitz die Ohren, { $who }. Egal, was { $helper } flüstert: Damit geht dein Satz los.

line-high =
    Köpfe zusammen! Ihr habt ein paar Minuten, um den Satz für { $who } zu finden.
    Haltet das Stück an! Das ganze Ensemble dichtet ein paar Minuten am Satz für { $who }.
    Das Publikum kann ein paar Minuten warten. Frage an alle: Was soll { $who } sagen?
    Krisensitzung! Nehmt euch alle ein paar Minuten und einigt euch, was { $who } sagt.
    Der Satz für { $who } geht an einen Ausschuss. Der seid ihr alle, und er tagt ein paar Minuten.
    Gründet alle einen Arbeitskreis. In ein paar Minuten braucht { $who } den perfekten Satz.

choice-low =
    Alle starren dich an, { $who }. Schleich zurück auf deinen Platz. Du bist immer noch dran.
    Es floppt, { $who }, bei völliger Stille. Zurück auf Position, und sag deinen Satz.
    Jemand hustet. Alle gucken. Geh wieder auf deinen Platz, { $who }, du bist noch dran.
    In deinem Kopf sah das besser aus, { $who }. Stell dich hin, wo du warst, und sprich.
    Es geht daneben, vor aller Augen. Ab auf deine Markierung, { $who }. Jetzt kommt dein Satz.
    Sagen wir, das ist nie passiert, { $who }. Zurück an deinen Platz und weiter im Text.

choice-mid =
    Das hättest du proben sollen, { $who }. { $helper }, überbrücke, bis es geschafft ist.
    { $who } macht Fortschritte, gemächlich. { $helper }, halt den Saal bis zum Ende bei Laune.
    Es wird klappen, { $who }, nur nicht so bald. { $helper } überbrückt, bis es so weit ist.
    Bleib dran, { $who }. { $helper }, lenk das Publikum ab, bis es vollbracht ist.
    { $who } steckt auf halber Strecke fest. { $helper }, rede, bis es überstanden ist.
    Bei { $who } kommt es zu Verzögerungen im Betriebsablauf. { $helper }, schinde so lange Zeit.

choice-high =
    Es klappt, { $who }. Niemand weiß, warum. Zeig es uns.
    Es gelingt, { $who }, als hättest du heimlich geprobt. Lass sehen.
    Der Saal hält den Atem an. Es wird perfekt, { $who }. Tu es.
    Nur zu, { $who }. Heute Abend kann dir nichts misslingen.
    Das ist die Stelle, die aufs Plakat kommt, { $who }. Führ sie uns vor.
    Alle haben abgeraten, und es wird ein Triumph. Der Moment gehört dir, { $who }.

wait-low =
    Am Pult sieht niemand, wie { $who } starrt. Technik, bitte ein paar Sätze lang nichts tun.
    { $who } guckt böse, doch das Pult löst Kreuzworträtsel. Ein paar Sätze lang keine Technik.
    Am Pult haben alle Kopfhörer auf, { $who }. Die Technik setzt ein paar Sätze aus.
    So ein schöner Blick, { $who }, und niemand sieht ihn. Technik: für ein paar Sätze Finger weg.
    Am Pult gibt es Kaffee und Kuchen, { $who }. Ein paar Sätze lang tut die Technik nichts.
    { $who } starrt aus Versehen den Feuerlöscher an. Technik, haltet ein paar Sätze lang still.

wait-mid =
    { $who } starrt böse zum Pult. Möchte jemand aus der Technik vielleicht etwas tun?
    Das Räuspern von { $who } galt euch, Technik. Wer von euch mag, darf einspringen.
    { $who } hat das Stichwort jetzt zweimal gesagt. Jemand aus der Technik darf dann mal.
    Technik, { $who } sieht euch direkt an. Wer möchte übernehmen?
    { $who } wippt mit dem Fuß, und am Pult regt sich Leben. Eine Person dort darf handeln.
    { $who } hebt eine Augenbraue, bis man sie am Pult sieht. Wer aus der Technik will, darf ran.

wait-high =
    Botschaft angekommen. Jemand aus der Technik darf handeln, und { $who } darf vorschlagen, wie.
    Das Pult liest dir jeden Wunsch von den Augen ab, { $who }. Hast du einen? Jemand dort darf ran.
    Die Technik steht stramm. Eine Person von euch darf loslegen. Irgendwelche Wünsche, { $who }?
    Was für ein Blick, { $who }. Gib ruhig einen Tipp, und jemand aus der Technik darf einspringen.
    Das Pult nimmt Bestellungen an, { $who }. Was darf’s sein? Jemand dort darf liefern.
    Ein Blick von { $who } genügt. Jemand aus der Technik darf handeln und ist offen für Ideen.

cue-low =
    Falscher Knopf, { $who }. Geh reparieren.
    Das war fürs Weihnachtsmärchen gedacht, { $who }. Ab zur Reparatur.
    Es geht schief, { $who }, und du hast den Regler in der Hand. Bau ihn wieder an.
    Jemand hat die Schildchen vertauscht, { $who }. Das kostet dich ein paar Minuten Reparatur.
    Oje, { $who }. Das war es nicht. Hol den Werkzeugkasten und bring das in Ordnung.
    Der Einsatz geht daneben, und es riecht verschmort. Du hast etwas zu reparieren, { $who }.

cue-mid =
    Passt schon, { $who }. Her mit deinem Effekt.
    Etwas spät, { $who }, aber bei der Bahn wäre das pünktlich. Fahr den Effekt ab.
    Beim zweiten Draufhauen geht es, { $who }. Zeig uns den Effekt.
    Auf der Skizze sah es anders aus, { $who }, aber es geht durch. Und bitte!
    Das Klebeband hält, { $who }. Dein Einsatz.
    Für eine Premiere reicht es, { $who }. Lass es auf den Saal los.

cue-high =
    Auf den Punkt, { $who }. Her mit deinem Effekt.
    Perfekt, { $who }. Zeig uns den Effekt, für den der ganze Etat draufging.
    Achtung, { $who }, und … bitte! Makellos.
    Sogar die Feuerwehr blickt auf. Fahr es ab, { $who }, es kommt auf die Sekunde.
    Alle Kabel sind ausnahmsweise einer Meinung, { $who }. Bring uns zum Staunen.
    Für so ein Timing gibt es Preise, { $who }. Lass es auf den Saal los.

direct-low =
    Nein, nein, so! { $who }, stürm auf die Bühne und mach es vor.
    Dir fehlen die Worte, { $who }. Marschier auf die Bühne und mach es selbst.
    { $who }, das kannst du nicht länger mit ansehen. Raus mit dir, spiel es vor.
    Vormachen geht schneller, { $who }. Rauf auf die Bühne. Ja, das Publikum sieht dich.
    Du wolltest nur kurz winken, { $who }, und stehst im Rampenlicht. Dann zeig, wie es geht.
    Muss man hier alles selber machen, { $who }? Man muss. Geh auf die Bühne und zeig es ihnen.

direct-mid =
    { $who }, sag dem Ensemble, wer wo steht und was fühlt. Keine Widerrede.
    Bühne: stillgestanden, und kein Mucks. { $who } verteilt jetzt Plätze und Stimmungen.
    { $who } hat Anmerkungen: wohin ihr geht und was ihr fühlt. Das Ensemble nickt nur.
    Rück die Spielenden zurecht, { $who }, und sag die Stimmung an. Einspruch ist zwecklos.
    Ruhe auf der Bühne! { $who }, weise allen ihren Platz zu und verordne eine Stimmung.
    { $who } hatte eine Vision. Ensemble, empfangt schweigend eure neuen Plätze und Gefühle.

direct-high =
    { $who }, frag das Ensemble, wer was will und wozu die Szene da ist.
    Kurz zu den Spielenden, { $who }. Klärt zusammen: Wer will was, und warum diese Szene?
    „Aber was ist meine Motivation?“ Besprich das mit dem Ensemble, { $who }, und den Sinn der Szene.
    { $who }, trommle die Spielenden zusammen. Worauf sind sie aus, und wohin führt die Szene?
    Zeit für ein tiefes Gespräch, { $who }. Was wollen diese Leute, und warum sehen wir ihnen zu?
    Stuhlkreis, { $who }! Klär mit dem Ensemble, was die Figuren wollen und was die Szene soll.

enter-low =
    Noch nicht, { $who }. Hinter der Bühne ist erst etwas zu tun. Sag uns, was.
    Ein Fuß ist schon auf der Bühne, { $who }, da ruft dich die Arbeit zurück. Welche?
    Jemand drückt dir einen Wischmopp in die Hand, { $who }. Was ist vor dem Auftritt zu tun?
    Dein Auftritt muss warten, { $who }. Hinten gibt es etwas, das nur du kannst. Was denn?
    Hinter den Kulissen scheppert es. Kümmere dich darum, { $who }, und sag uns, was da fiel.
    Erst die Arbeit, dann der Auftritt, { $who }. Sag, was noch ansteht, und erledige es.

enter-mid =
    { $who } ist noch nicht so weit. { $helper }, überbrücke mit einem Satz. Dann los, { $who }.
    { $who } hat erst einen Schuh an. { $helper } überbrückt mit einem Satz, dann tritt { $who } auf.
    Die Tür klemmt, { $who }. { $helper } hilft mit einem Satz aus, dann platzt du herein.
    Dein Stichwort, { $who }, und du kaust noch. { $helper } sagt einen Satz, dann trittst du auf.
    { $who } steht im falschen Flur. { $helper }, schinde mit einem Satz Zeit. Dann Auftritt { $who }.
    Wo bleibt { $who }? { $helper }, ein Satz zum Überbrücken. Ah, da kommt { $who } ja.

enter-high =
    Dein Auftritt, { $who }. Komm herein, als wüsstest du, warum.
    { $who } tritt auf, genau im richtigen Moment.
    Die Tür geht auf, und wer steht da? { $who }! Hereinspaziert.
    Das ist deine Szene, { $who }. Tritt ins Licht.
    Das Stück hat nur auf dich gewartet, { $who }. Rauf auf die Bühne.
    Richtige Tür, richtiger Hut, sogar das richtige Stück. Dein Auftritt, { $who }.

stays-on-stage = { $who } bleibt auf der Bühne.
goes-to-tech = { $who } geht in die Technik.
stays-on-tech = { $who } bleibt in der Technik.
goes-on-stage = { $who } ist jetzt auf der Bühne.
must-fix = { $who } repariert und tippt aufs Schild, um wieder würfeln zu können.
must-wait = Für { AND($tech) } heißt es warten, ohne zu würfeln.
may-roll = { OR($tech) } darf jetzt würfeln.
nobody-is-free = In der Technik ist niemand frei, also weiter im Text.
nobody-to-direct = Die Bühne ist leer, also gilt das für die nächste Person, die auftritt.
anyone-may-help = Das darf auch jemand anderes übernehmen.
say-the-cue = Sag, was der Saal sieht oder hört.
say-the-misfire = Sag, was stattdessen losging.
stage-gets-bonus = Der nächste Wurf auf der Bühne bekommt +1.
tech-gets-bonus = Der nächste Wurf in der Technik bekommt +1.
meant-to-be = Geplant war eigentlich: { $effect }.
direct-from-the-booth = Nein, nein, so! { $who }, mach es von deinem Platz aus vor.
