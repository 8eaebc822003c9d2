RunnerMessage =
    .NoRoomToTurn = une fois pivotée, la sélection ne tiendrait pas sur le plateau
    .NothingToTrack = il n’y a ni vaisseau, ni puffeur, ni râteau à suivre ; sélectionnez-en un seul
    .NoFolder = ouvrez d’abord un fichier, pour parcourir son dossier
    .NoMoreFiles = le dossier n’a plus de motif dans ce sens
    .Wrote = fichier enregistré : {$path}
    .CopiedCells = cellules copiées en RLE : {GROUPED($cells)}
    .CutCells = cellules coupées en RLE : {GROUPED($cells)}
    .TooManyToCopy = {GROUPED($cells)} cellules, c’est trop pour le presse-papiers ; exportez-les en macrocell
    .CopiedCommandLine = Copié : `{$line}`
    .NoCommandLine = aucune commande ne reproduit une simulation collée, dessinée ou réglée en cours de route ;
        enregistrez-la et lancez la sauvegarde
    .Clipboard = le presse-papiers
    .PastedTitle = Motif collé
    .PastedNothing = le motif collé n’a aucune cellule
    .PastedAsWorld = le motif demande une autre règle ou un autre plateau : il s’ouvre comme un monde à part. Annuler
        revient en arrière
    .EditsKept = relancé avec ce que vous aviez dessiné avant le premier pas. Le menu Mondes a les mondes d’origine
    .EditNotKept = une partie de ce que vous aviez dessiné avant le premier pas ne tient pas dans le nouveau départ : {$cause}
    .Died = {$cause} C’était au plus tard au pas {GROUPED($tick)}.
    .Vanished = Cette créature n’est plus dans ce monde.
    .AutosavingTo = jusqu’à la fermeture, les sauvegardes vont dans {$folder} ; Fichier, Fichiers récents en donne la liste
    .AutosaveUnreadable = une sauvegarde automatique est illisible et reste telle quelle : {$cause}
    .AutosaveRescued = la sauvegarde automatique a échoué : {$cause}. Votre travail est dans {$paths} ; mettez-le en lieu sûr
    .AutosaveLost = la sauvegarde automatique a échoué, et votre dernier travail n’est pas enregistré : {$cause}
    .PreferencesUnreadable = {$cause}. Tant que ce fichier n’est pas corrigé ou supprimé, les préférences ne sont pas gardées
    .PreferencesUnwritable = les préférences ne sont pas gardées : {$cause}
