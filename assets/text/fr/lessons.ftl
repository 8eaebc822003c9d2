### Leçons et défis : leur panneau, la page à rendre et les erreurs de leurs fichiers.

menu-lessons = Leçons ⏷
    .tip = Des leçons guidées, et des défis à gagner
lessons-heading = Leçons
challenges-heading = Défis

lesson-caption = Leçon · {$step} sur {$steps}
lesson-leave = Quitter et jouer librement avec ce monde. Votre progression est conservée.
lesson-start-over = Tout reprendre
    .tip = Recommencer la leçon, sans aucune réponse
    .question = Oublier toutes vos réponses et recommencer cette leçon ?
lesson-predict = Prédisez
lesson-think = À votre avis
lesson-estimate = Faites glisser jusqu’à votre estimation
lesson-words = Écrivez votre réponse ici
lesson-commit = Valider ma prédiction
    .answer = Valider ma réponse
    .tip = Répondez ci-dessus. Une réponse validée ne peut plus changer.
lesson-you-said = Votre réponse :
lesson-result = Résultat :
lesson-task = Essayez
lesson-draw = Ajouter : {$species}
    .tip = Cliquez ou glissez sur le monde pour en ajouter
lesson-erase = Retirer : {$species}
    .tip = Cliquez ou glissez sur le monde pour en retirer
lesson-budget = Modifications restantes
lesson-clock = {GROUPED($done)} sur {GROUPED($ticks)} pas
lesson-hint = Indice
    .tip = Afficher un indice
lesson-run = ▶ Lancer le monde
lesson-pause = ⏸ Mettre en pause
lesson-retry = Réinitialiser
    .tip = Remettre le monde comme au départ, sans vos modifications
lesson-next = Suivant
    .tip = Continuer la leçon
lesson-mark =
    .right = Bien vu !
    .close = Vous y étiez presque !
    .surprise = Surprise !
    .noted = C’est noté
    .done = C’est fait !
lesson-finished = Leçon terminée
lesson-tally = Prédictions justes : {$right} sur {$marked}
lesson-name = Votre nom, pour la page à rendre
lesson-hand-in = Enregistrer ma page à rendre…
    .tip = Une page web avec vos prédictions, vos résultats et vos graphiques
lesson-onward = Ensuite : {$title}
lesson-explore = Explorer ce monde

challenge-caption = Défi
challenge-goal = Objectif
challenge-verdict =
    .star = Gagné, avec l’étoile !
    .won = Gagné !
    .lost = Perdu
    .out-of-time = Temps écoulé
challenge-score = Votre score
challenge-aim =
    .lowest = Score : {$name}. Visez le plus bas.
    .highest = Score : {$name}. Visez le plus haut.
challenge-par = Étoile : {$score}
challenge-best-score = Record : {$score}
challenge-rewind = Revenir
    .tip = Revenir au départ en gardant vos modifications, pour les retoucher
challenge-again = Réessayer

QuantityLabel =
    .Tick = Pas
    .Edits = Modifications
    .Period = Période
    .Inside = Dans le cadre
    .First = {$name}, au départ
    .Mean = {$name}, en moyenne
    .Lowest = {$name}, minimum
    .Highest = {$name}, maximum

Refusal =
    .PredictFirst = validez d’abord votre prédiction
    .NotReady = faites d’abord ce que demande la leçon, puis lancez le monde
    .NotAllowed = cette modification n’est pas permise ici ; utilisez les outils du panneau, ou quittez pour jouer librement
    .StepIsOver = cette étape est finie ; appuyez sur Suivant, ou sur Réinitialiser pour la rejouer
    .BeforeStep = ce pas appartient à une étape précédente et ne peut pas être modifié
    .OnlyAtStart = les modifications se font avant de lancer le monde ; revenez au départ, ou appuyez sur Réinitialiser
    .OutsideArea = modifiez l’intérieur du cadre
    .BudgetSpent = votre budget de {$budget} est épuisé ; annulez une modification, ou appuyez sur Réinitialiser
    .Decided = cet essai est terminé ; revenez en arrière, ou réessayez
    .NoRestart = ce monde garde sa graine et son départ ; appuyez sur Réinitialiser, ou quittez pour jouer librement

hand-in-name = Nom
hand-in-date = Date
hand-in-prediction = Ma prédiction
hand-in-answer = Ma réponse
hand-in-result = Résultat
hand-in-chart = Graphique de la simulation

progress-unreadable = la progression est illisible ({$cause}), on repart donc du début ; le fichier est conservé sous {$copy}

LessonError =
    .UnknownKey = cette clé n’existe pas ici{$nearest} (les clés sont {$keys} ; celles du monde vont avant la première table)
    .StepsOrChallenge = une leçon a une table `[[step]]` par étape, et un défi une seule table `[challenge]` ; un fichier ne
        peut pas avoir les deux
    .NotATable = il faut une table de clés et de valeurs
    .TooMany = il y en a au plus {$most}
    .Missing = il manque une ligne qui donne `{$key}`
    .Needs = cette clé en demande une autre : {LIST($keys, "ou")}
    .ChoicesAndEstimate = une question a soit `choices`, soit `estimate` ; gardez-en une
    .EmptyStep = une étape a besoin de `text`, `question`, `check` ou `ticks`
    .NotACount = `{$text}` n’est pas un entier de {$least} à {GROUPED($most)}
    .NotANumber = `{$text}` n’est pas un nombre ; écrivez par exemple 1000 ou 0.5
    .NotAFlag = `{$text}` n’est ni true ni false
    .NotARange = `{$text}` n’est pas un intervalle comme "0..100"
    .NotAnArea = écrivez quatre entiers, [x, y, largeur, hauteur], avec des côtés de 1 à {$most}
    .OffTheBoard = la zone doit tenir sur le plateau, où x va de {$left} à {$right} et y de {$top} à {$bottom}
    .NotLowestOrHighest = `{$text}` n’est ni `lowest` ni `highest`
    .TooFewChoices = donnez-en au moins deux, comme ["Plus", "Moins"]
    .AnswerCount = donnez le numéro du bon choix, ou une condition pour chacun des {$choices} choix
    .NotAComparison = `{$text}` n’est pas une condition ; écrivez par exemple `tick >= 100`, et reliez-en plusieurs par `and`
        ou `or`
    .UnknownQuantity = `{$text}` ne se mesure pas dans ce monde{$nearest} (il y a {$names})
    .OnlyEqual = `{$key}` n’est pas un nombre : comparez-le avec `=` ou `!=`
    .UnknownSpecies = `{$name}` ne fait pas partie de {$names}{$nearest}
    .NotVaried = `{$text}` n’est pas un réglage suivi de ses valeurs ; écrivez par exemple "shark_energy=2..8"
    .NotLive = `{$key}` ne peut pas changer en cours de route ; donnez-le dans le `world` d’une étape
