menu-all = Menu ⏷
play-more = Plus ⏶
select-all = Tout sélectionner
chooser-download = Télécharger
panel =
    .tools = Outils
    .lesson = Leçon
    .fold = Masquer : {$name}
    .unfold = Afficher : {$name}

share = Partager
    .tip = Copier un lien qui ouvre ce monde tel qu’il est, ou cette leçon
share-copied = Le lien est copié.
share-as-file = Enregistrer un fichier

LinkError =
    .Place = le lien
    .NoWorld = il ne désigne aucun monde et a peut-être été coupé ; il lui faut `source=` ou `world=`
    .Twice = il contient deux fois `{$key}` ; n’en gardez qu’un
    .BothKinds = il contient à la fois `source=` et `world=` ; n’en gardez qu’un
    .NotAlone = `{$key}` ne peut pas modifier un monde partagé ou une leçon ; retirez-le
    .BadSeed = `{$text}` n’est pas une graine ; donnez un nombre entier
    .Damaged = il est abîmé ou coupé ; redemandez-le et copiez-le en entier
    .Newer = il vient d’un Biotope plus récent ; rechargez la page en ligne
    .TooLarge = un lien contient au plus {$megabytes} Mo ; partagez un fichier
    .TooLong = c’est trop long pour un lien : {GROUPED($characters)} caractères, pour {GROUPED($most)} au plus ; partagez un fichier

StorageError =
    .Full = le stockage du navigateur est plein ; enregistrez un fichier pour garder ce travail
    .Forbidden = le navigateur interdit le stockage ici ; enregistrez un fichier pour garder ce travail
    .Damaged = ce que le navigateur a stocké est abîmé
file-share = Partager par un lien
