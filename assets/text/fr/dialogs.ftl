key-job =
    .step-size = Doubler, réduire le bond
    .start = Retour au début, sans rien perdre
    .step = Un pas
    .run = Lancer ou mettre en pause
    .back = Un pas en arrière
    .big-step = Un bond
    .stage = Une phase, au ralenti
    .speed = Plus vite, moins vite
    .zoom = Zoomer
    .pan = Déplacer la vue
    .fit = Cadrer le monde
    .turn = Retourner, pivoter une forme
    .clear = Vider la sélection ; avec Maj, le reste
    .clipboard = Couper, copier, coller, tout choisir
    .undo = Annuler, rétablir
    .file = Ouvrir, enregistrer, relancer
    .escape = Arrêter, fermer, lâcher l’outil
    .help = Cette aide
    .quit = Quitter ; tout est sauvegardé
help-rules = {$model} : les règles
help-legend = Sur le plateau
help-tiles = Colorée selon son âge, une cellule naît jaune, puis devient verte, puis bleue.
help-swimmers = Une créature qui manque d’énergie pâlit.
help-organisms = Une créature grandit avec l’âge, et pâlit quand son énergie baisse.
help-keys = Touches
help-other-keys = En pause, toute autre lettre ou tout chiffre avance aussi d’un pas. Sur macOS, Cmd remplace Ctrl.

dialog-help = Aide
dialog-report = Bilan
dialog-closing = Bilan final
dialog-autosaved = Sauvegardes automatiques
dialog-library = Bibliothèque de motifs
dialog-identify = Identifier
dialog-experiment = Expérience
dialog-close = Fermer (Échap)

report-copy = Copier le bilan
    .tip = En texte, dans le presse-papiers
    .done = Bilan copié
closing-stay = Continuer à jouer

recent-all = Tout…
    .tip = Les autres sauvegardes automatiques ; aussi dans le menu Fichier
recent-about = Chaque monde lancé ou modifié est sauvegardé ici, le plus récent en premier.
recent-reading = Lecture…
recent-none = Il n’y en a pas encore.
recent-resume = Reprendre
    .tip = Reprendre ce monde ; Annuler ramène ici
recent-edited = Pas {GROUPED($tick)}, modifié
date = {$day} {$month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } {$year}, {$time}

chooser-title-open = Ouvrir un motif, un scénario ou une sauvegarde
chooser-title-save = Enregistrer la simulation
chooser-title-export = Exporter
chooser-decimal-comma = Points-virgules et virgules décimales
    .tip = Pour les tableurs en français, en allemand, etc.
chooser-exists = {$name} existe déjà. Le remplacer ?
chooser-browse = Parcourir…
    .tip = Utiliser le sélecteur de fichiers du système
chooser-open = Ouvrir
chooser-replace = Remplacer
chooser-write = Enregistrer
working = En cours…
cancel = Annuler
chooser-path = Un chemin, un motif de la bibliothèque ou un apgcode
    .tip = Tapez un chemin, ou choisissez ci-dessous (Entrée)
chooser-no-answer = Le sélecteur du système n’a donné aucun fichier. S’il ne s’est pas ouvert, tapez un chemin ou
    utilisez la liste.

drop-cells = Des cellules ne tiendront pas
    .question = {$cells ->
        [one] Avec {$key} = {$value}, {$cells} cellule serait supprimée. Annuler la fait revenir.
       *[other] Avec {$key} = {$value}, {GROUPED($cells)} cellules seraient supprimées. Annuler les fait revenir.
    }
drop-cells-yes = Les supprimer
    .tip = Appliquer le changement
drop-cells-no = Laisser le monde tel quel (Échap)
unsaved = Votre travail n’est pas enregistré
unsaved-folder = Sauvegarder plutôt dans ce dossier :
    .tip = Il sera créé s’il n’existe pas
unsaved-save = Y enregistrer
    .tip = Enregistrer les mondes qui ont changé (Entrée)
unsaved-cancel = Revenir au jeu ; la sauvegarde sera retentée (Échap)
unsaved-quit = Quitter quand même
    .tip = Les mondes vont dans le dossier temporaire, si possible (Q)
panicked = La simulation a échoué
    .kept = C’est un défaut de Biotope. Le dernier état correct, au pas {GROUPED($tick)}, a été conservé.
panicked-go-on = Reprendre de là
    .tip = Fermer (Échap)
panicked-save = L’enregistrer…
    .tip = L’écrire dans un fichier

identify-selection = Identifier la sélection
identify-world = Identifier le monde
    .tip = Redemander, pour les cellules telles qu’elles sont
identify-limit = Limite
    .tip = Au-delà de tant de générations, la réponse est inconnue
identify-idle = Il n’y a pas encore de réponse pour les cellules telles qu’elles sont.
identify-copy = Copier l’apgcode
    .tip = Dans le presse-papiers
identify-from = Compté à partir du pas {GROUPED($tick)}.
identify-objects = Objets : cliquez pour les voir

library-search = Chercher par nom, type, auteur, comportement ou période (p30)
    .tip = Tous les mots doivent correspondre
discoverer =
    .eater = L’équipe de Bill Gosper, 1971
    .octagon = Sol Goodman et Arthur Taber, 1971
library-no-match = Aucun motif ne correspond.
library-open = Ouvrir
    .tip = Comme un monde à part, sur le plan infini et avec sa propre règle
library-place = Placer
    .tip = Prenez-le, puis cliquez sur le plateau
library-other-rule = Il lui faut une autre règle que celle de ce monde ; ouvrez-le plutôt
archive-choose = Quel motif de l’archive ?
