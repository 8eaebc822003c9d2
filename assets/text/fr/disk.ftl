Writing = impossible d’écrire {$path}

DiskError =
    .NotAFile = c’est un dossier ou un périphérique ; indiquez un fichier
    .NoFolder = le dossier {$folder} n’existe pas ; créez-le d’abord
    .LinkLoop = ses liens symboliques tournent en rond
    .Locked = un balayage en cours ou un autre programme l’a verrouillé ; attendez la fin, ou indiquez un autre fichier
