### Les espèces qu’un scénario invente.

expected-names = des noms séparés par des virgules
MeanName = {$species} : {$measure} moyenne
SpeciesSettingLabel = {$species} : {$label}

NameError =
    .NoSpecies = il faut au moins une espèce ; nommez-en une
    .TooMany = il y a au plus {$most} espèces ; retirez-en une
    .Empty = une espèce doit avoir un nom ; donnez-lui-en un
    .TooLong = un nom a au plus {$most} caractères ; raccourcissez-le
    .Unprintable = un nom ne peut contenir ni tabulation, ni saut de ligne, ni autre caractère de contrôle ; retirez-le
    .Twice = deux espèces s’appellent `{$name}` ; renommez-en une
    .IsAColumn = `{$name}` donnerait à un CSV deux colonnes nommées `{$column}` ; choisissez un autre nom
    .Unknown = `{$name}` n’existe pas dans ce monde{$nearest} (choisissez parmi {$names}, ou ajoutez une espèce de ce nom)

SpeciesKeyError =
    .OfASpecies = chaque espèce a le sien ; mettez-le dans une table [[species]], ou écrivez `{$example}`
    .NoSuchSpecies = il n’y a pas d’espèce `{$name}`{$nearest} (les espèces sont {$names})

SpeciesTableError =
    .Missing = le scénario n’a pas d’espèce ; ajoutez une table [[species]] avec `name`, `start` et `eats`
    .NotTables = donnez à chaque espèce sa propre table, intitulée [[species]] avec deux paires de crochets
    .NoName = cette espèce n’a pas de nom ; ajoutez une ligne telle que `name = "tuna"`
    .UnknownKey = une espèce n’a pas cette clé{$nearest} (elle a un nom, et {$keys})
    .OfTheWorld = cette clé vaut pour tout le monde ; placez-la avant le premier [[species]]
    .NotNames = écrivez chaque nom entre guillemets, comme ["plankton", "tuna"]
