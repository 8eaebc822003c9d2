### Les leçons et les défis du récif.

lesson-food-chain = La chaîne alimentaire
    .about = Construisez une chaîne alimentaire maillon par maillon, et voyez à qui profite un surplus de nourriture
    .text-1 = Ce récif ne contient que du plancton. Les thons en mangent, et un thon bien nourri a des petits.
    .question-1 = Le récif a 1 728 cases, et chacune peut porter un thon. Sans ennemis, combien y aura-t-il de thons ?
    .task-1 = Ajoutez au moins 10 thons, puis lancez le monde.
    .explanation-1 = Les thons plafonnent vers 300, alors que le récif est encore en grande partie vide. La nourriture
        manque bien avant la place. Cette limite s’appelle la capacité d’accueil.
    .text-2 = Les requins mangent les thons, et un requin bien nourri a lui aussi des petits.
    .question-2 = Que vont faire les requins aux thons ?
    .choice-2-1 = Les manger jusqu’au dernier
    .choice-2-2 = Réduire leur nombre, et vivre à leurs côtés
    .choice-2-3 = Ne rien changer
    .task-2 = Ajoutez au moins 15 requins, dispersés parmi les thons. Puis lancez le monde.
    .explanation-2 = Quand les thons se font rares, des requins meurent de faim, et les thons se rétablissent. Chacun limite
        l’autre.
    .text-3 = Fertilisez maintenant la mer, pour que le plancton repousse plus vite. Seuls les thons en mangent.
    .question-3 = Quel effectif va le plus augmenter ?
    .choice-3-1 = Celui des thons
    .choice-3-2 = Aucun
    .choice-3-3 = Celui des requins
    .task-3 = Réglez Repousse sur 8 %, puis lancez le monde.
    .explanation-3 = Il y a toujours environ 200 thons, mais bien plus de requins ! Il naît plus de thons, et ils sont
        mangés tout aussi vite. Le surplus de nourriture remonte la chaîne.
    .question-4 = On fertilise un lac pour avoir plus de petits poissons, mais leur nombre ne change pas. Que
        chercheriez-vous, et pourquoi ?

lesson-no-sharks = Sans prédateur
    .about = Les requins ne touchent jamais au plancton : pourquoi lui manqueraient-ils ?
    .text-1 = Les thons mangent le plancton, et les requins mangent les thons. Voyez d’abord à quoi ressemble un récif en
        bonne santé.
    .task-1 = Lancez le monde, et gardez un œil sur le plancton.
    .explanation-1 = Avec des requins, le plancton couvre quelque 1 100 cases : environ les deux tiers du récif.
    .text-2 = Des bateaux viennent pêcher tous les requins. Les requins ne mangent jamais de plancton.
    .question-2 = Que va devenir le plancton ?
    .choice-2-1 = Il y en aura moins
    .choice-2-2 = Il y en aura autant
    .choice-2-3 = Il y en aura plus
    .task-2 = Réglez la Pêche des requins sur 20 %, puis lancez le monde.
    .explanation-2 = Sans requins, les thons se multiplient et broutent le plancton, qui tombe à environ 500 cases. Un
        changement au sommet a dévalé toute la chaîne : c’est une cascade trophique.
    .text-3 = Peut-on réparer le récif sans requins ? Essayez de faire repousser le plancton deux fois plus vite.
    .question-3 = Le plancton couvre environ 500 cases. Combien en couvrira-t-il alors ?
    .task-3 = Réglez Repousse sur 16 %, puis lancez le monde.
    .explanation-3 = Encore moins ! Les thons font plus que doubler, et broutent le récif d’encore plus près. Ce qui manque
        à ce récif, c’est son prédateur.
    .question-4 = Quand on a chassé les loutres de mer, les oursins ont pullulé et des forêts d’algues ont disparu. Qui joue
        quel rôle de ce récif, et comment feriez-vous revenir les algues ?

lesson-fishing = L’énigme de la pêche
    .about = Pêcher peut-il laisser plus de poissons dans la mer ?
    .text-1 = Personne ne pêche encore ici. Comptez les animaux avant l’arrivée des bateaux, pour pouvoir comparer.
    .task-1 = Lancez le monde.
    .explanation-1 = Les effectifs oscillent autour de 190 thons et 145 requins environ.
    .text-2 = À chaque pas, les bateaux vont pêcher 2 thons sur 100. Ils laissent les requins tranquilles.
    .question-2 = Quel effectif va baisser ?
    .choice-2-1 = Celui des thons
    .choice-2-2 = Celui des requins
    .choice-2-3 = Les deux
    .choice-2-4 = Aucun des deux
    .task-2 = Réglez la Pêche des thons sur 2 %, puis lancez le monde.
    .explanation-2 = Pas un requin n’a été pêché, et pourtant ce sont eux qui déclinent. Les bateaux prennent leur
        nourriture. Avec moins de requins pour les manger, les thons se maintiennent.
    .text-3 = Les filets prennent maintenant aussi les requins, au même taux que les thons.
    .question-3 = Sans aucune pêche, il y avait environ 190 thons. Combien y en aura-t-il maintenant, en moyenne ?
    .task-3 = Réglez la Pêche des requins sur 2 %, puis lancez le monde.
    .explanation-3 = Plus de thons que sans aucune pêche ! Les requins perdent deux fois, par les filets et par la faim, et
        mangent donc bien moins de thons. Vito Volterra l’a expliqué en 1926, pour comprendre les prises en Adriatique.
    .question-4 = Un insecticide tue à la fois les pucerons et les coccinelles qui les mangent. Que risque de constater un
        agriculteur quelques semaines plus tard, et pourquoi ?

lesson-camouflage = Camouflage
    .about = Aucun thon ne peut changer de teinte, et pourtant les thons foncent
    .text-1 = La teinte va de 0, sombre, à 100, claire. Ces thons sont tous à 70, dans une eau à 30 : les requins les
        repèrent facilement. Chaque petit est la copie exacte de son parent.
    .question-1 = Être plus sombres leur sauverait la vie. Les thons vont-ils foncer ?
    .choice-1-1 = Oui, car ils en ont besoin
    .choice-1-2 = Oui, un peu
    .choice-1-3 = Non, pas du tout
    .task-1 = Lancez le monde.
    .explanation-1 = Avoir besoin d’un changement ne le provoque pas. Tant que tous les thons sont pareils, la sélection n’a
        rien à trier.
    .text-2 = Laissez maintenant les gènes muter. Un petit peut être un peu plus sombre que son parent, ou tout aussi bien
        un peu plus clair.
    .question-2 = La teinte moyenne des thons est de 70. Où va-t-elle finir ?
    .task-2 = Réglez la Mutation des thons sur 50 %, puis lancez le monde et observez leur teinte.
    .explanation-2 = Les thons ont pris la teinte de l’eau, sans qu’aucun ait changé la sienne. La mutation est aveugle,
        mais les moins visibles survivent et ont plus de petits. C’est la sélection naturelle, qui les a aussi rendus plus
        rapides.
    .text-3 = La vitesse aide un thon à fuir et à trouver du plancton, mais elle coûte de l’énergie.
    .question-3 = Que deviendra la vitesse des thons une fois les requins disparus ?
    .choice-3-1 = Elle va baisser
    .choice-3-2 = Elle ne changera pas
    .choice-3-3 = Elle va encore augmenter
    .task-3 = Réglez la Pêche des requins sur 20 %, puis lancez le monde.
    .explanation-3 = Sans rien à fuir, les thons lents économisent leur énergie et laissent plus de petits. L’évolution n’a
        pas de but : ce qui vaut mieux dépend du milieu.
    .question-4 = Un ami dit : « Les thons ont foncé parce qu’ils voulaient se cacher. » Comment le corrigeriez-vous ?

lesson-two-waters = Deux eaux
    .about = Une espèce, deux milieux, et aucun mur entre eux
    .text-1 = Les requins remarquent les thons qui tranchent sur l’eau. Ces thons ont des teintes variées, qu’ils
        transmettent à leurs petits. Ils peuvent nager partout.
    .question-1 = Si l’ouest est sombre et l’est clair, à quoi les thons finiront-ils par ressembler ?
    .choice-1-1 = Une teinte intermédiaire partout
    .choice-1-2 = Sombres à l’ouest, clairs à l’est
    .choice-1-3 = Sombres et clairs, bien mélangés
    .task-1 = Réglez Eau à l’est sur 85, puis lancez le monde.
    .explanation-1 = Chaque moitié a sa sorte de thons, car ceux qui passent de l’autre côté se font souvent manger. La
        teinte moyenne est au milieu, mais peu de thons ont cette teinte. Une moyenne peut cacher deux groupes !
    .text-2 = L’ouest s’éclaircit, et tout le récif est maintenant clair. Les thons sombres n’ont plus où se cacher.
    .question-2 = Que deviendra la teinte moyenne des thons, de 0, sombre, à 100, claire ?
    .task-2 = Réglez Eau sur 85, puis lancez le monde et observez l’ouest.
    .explanation-2 = Les thons sombres ont disparu, et les clairs occupent tout le récif. Il fallait deux milieux pour
        garder deux sortes de thons.
    .question-3 = Certaines souris du désert sont sombres sur la lave noire, et pâles sur le sable voisin. Comment
        l’expliquer, et comment testeriez-vous votre idée ?

lesson-orcas = Un quatrième niveau
    .about = Placez un chasseur au-dessus des requins, et suivez l’effet le long de la chaîne
    .text-1 = Les thons mangent le plancton, et les requins mangent les thons. Comptez-les avant l’arrivée d’un nouveau
        venu.
    .task-1 = Lancez le monde.
    .explanation-1 = Il y a environ 230 requins, 280 thons et 1 750 cases de plancton.
    .text-2 = Les orques mangent des requins, et rien d’autre.
    .question-2 = Quel effet les orques auront-elles sur les thons et le plancton ?
    .choice-2-1 = Plus de thons, plus de plancton
    .choice-2-2 = Moins de thons, plus de plancton
    .choice-2-3 = Plus de thons, moins de plancton
    .choice-2-4 = Moins de thons, moins de plancton
    .task-2 = Ajoutez 15 à 20 orques, dispersées parmi les requins. Puis lancez le monde.
    .explanation-2 = Plus d’orques, moins de requins, plus de thons, moins de plancton. L’effet s’inverse à chaque maillon :
        les orques sont les meilleures amies des thons.
    .text-3 = Quelqu’un veut protéger les thons en éliminant le plus grand chasseur de la mer.
    .question-3 = Combien y aura-t-il de thons en moyenne, une fois les orques pêchées ?
    .task-3 = Réglez la Pêche des orques sur 20 %, puis lancez le monde.
    .explanation-3 = Le plan se retourne contre les thons. Les requins reviennent en force, et les font de nouveau chuter.
    .question-4 = Imaginez un cinquième niveau : un monstre qui ne mange que des orques. Que deviendrait le plancton ?
        Suivez la chaîne maillon par maillon.

lesson-rock-paper-scissors = Pierre-feuille-ciseaux
    .about = Trois espèces se poursuivent en cercle, et chacune a besoin de son ennemie
    .text-1 = Sur ce récif imaginaire, les crabes mangent les calmars, les calmars les raies, et les raies les crabes. Aucun
        ne mange de plancton.
    .question-1 = Qui va conquérir le récif ?
    .choice-1-1 = Les crabes
    .choice-1-2 = Les calmars
    .choice-1-3 = Les raies
    .choice-1-4 = Personne
    .task-1 = Lancez le monde, et suivez une tache des yeux.
    .explanation-1 = Les taches se poursuivent à travers le récif. Une espèce qui prospère nourrit son propre ennemi :
        aucune ne reste en tête.
    .text-2 = Repartons d’effectifs égaux. Les calmars aimeraient être débarrassés des crabes : exaucez leur vœu.
    .question-2 = Comment iront les calmars 600 pas plus tard ?
    .choice-2-1 = Ils rempliront le récif
    .choice-2-2 = À peu près comme maintenant
    .choice-2-3 = Presque tous seront morts
    .task-2 = Réglez la Pêche des crabes sur 100 %, puis lancez le monde.
    .explanation-2 = Les calmars pullulent, les raies disparaissent, puis les calmars meurent de faim. Leur ennemi
        nourrissait leur nourriture.
    .text-3 = Voici les trois mêmes espèces, avec les mêmes règles, dans une toute petite mare.
    .question-3 = Vont-elles durer toutes les trois ici aussi ?
    .choice-3-1 = Non, l’une va vite disparaître
    .choice-3-2 = Oui, la taille ne change rien
    .task-3 = Lancez le monde.
    .explanation-3 = Sur un grand récif, une espèce anéantie à un endroit survit à un autre. Dans une petite mare, une seule
        mauvaise passe est fatale.
    .question-4 = Une route va découper une réserve naturelle en petits morceaux, de surface totale presque inchangée.
        Pourquoi des espèces risquent-elles quand même de disparaître ?

lesson-drift = La loi du plus chanceux
    .about = Deux couleurs, aucun avantage, et pourtant l’une disparaît
    .text-1 = Les poissons jaunes et violets ne diffèrent que par la couleur. Rien ne les chasse, et les petits ont la
        couleur de leur parent.
    .question-1 = Partez de 10 de chaque. Que se passera-t-il à la longue ?
    .choice-1-1 = Ils resteront à peu près à égalité
    .choice-1-2 = Une couleur disparaîtra
    .choice-1-3 = Ils mèneront tour à tour, sans fin
    .task-1 = Ajoutez 10 poissons jaunes, puis lancez le monde.
    .explanation-1 = Le gagnant n’était pas meilleur, seulement plus chanceux. Le hasard fait monter et descendre les
        effectifs, et de zéro on ne revient pas. C’est la dérive génétique.
    .text-2 = Cette fois, les jaunes partent loin derrière : 5 poissons contre 15.
    .question-2 = Sur 100 mares comme celle-ci, combien de fois le jaune serait-il la couleur qui reste ?
    .choice-2-1 = Jamais
    .choice-2-2 = Environ 5 fois
    .choice-2-3 = Environ 25 fois
    .choice-2-4 = Environ 50 fois
    .task-2 = Lancez le monde, pour voir l’une de ces mares.
    .explanation-2 = Chacun des 20 poissons a la même chance de devenir l’ancêtre de toute la mare. Cinq sont jaunes, donc
        le jaune gagne une fois sur quatre. Nous avons choisi pour vous l’une de ces mares chanceuses.
    .text-3 = Prenez maintenant un grand récif, avec 270 poissons de chaque couleur.
    .question-3 = Une couleur va-t-elle disparaître ici en 800 pas ?
    .choice-3-1 = Non, les deux vont durer
    .choice-3-2 = Oui, comme dans la mare
    .task-3 = Lancez le monde.
    .explanation-3 = Les effectifs fluctuent encore, mais parmi tant de poissons, chance et malchance se compensent presque.
        Les petites populations perdent leur diversité bien plus vite.
    .question-4 = Il ne reste que 20 oiseaux d’une espèce rare, à l’abri sur une île où la nourriture abonde. Pourquoi les
        biologistes peuvent-ils quand même s’inquiéter ?

challenge-reef-bloom = Trop, c’est trop
    .about = Un excès de nourriture va ruiner le récif. Sauvez-le avec une flotte de pêche.
    .text-1 = De l’engrais s’est déversé dans la mer, et le plancton pousse à toute allure. Livré à lui-même, le récif va
        s’emballer puis s’effondrer.
    .goal-1 = Gardez thons et requins en vie pendant 600 pas, avec le plus de requins possible. Vous pouvez changer la pêche
        deux fois.
    .hint-1 = Regardez une fois l’effondrement. Qui devient trop nombreux juste avant que les thons disparaissent ?
    .explanation-1 = L’abondance fait naître tant de requins qu’ils mangent tous les thons, puis meurent de faim. C’est le
        paradoxe de l’enrichissement. La pêche freine l’emballement, et peut ainsi sauver les requins d’eux-mêmes.

challenge-reef-breeder = Sombres et paresseux
    .about = Créez une nouvelle sorte de thons sans toucher un seul poisson
    .text-1 = Ces thons ont une teinte moyenne d’environ 70 et une vitesse moyenne d’environ 50. Vous ne pouvez changer que
        leur milieu, avant de lancer le monde ou en cours de route.
    .goal-1 = En trois changements au plus, faites descendre à 40 la teinte moyenne et la vitesse moyenne des thons, le plus
        tôt possible.
    .hint-1 = La teinte ne compte que s’il y a des requins, et la lenteur paie une fois qu’ils ont disparu. Par quoi
        commencer ? Gardez une marge, car sans requins la teinte dérive.
    .explanation-1 = En eau sombre, les requins éliminent les thons pâles, mais aussi les lents. Sans requins, les thons
        lents économisent leur énergie et se répandent, tandis que la teinte ne fait que dériver. Une espèce porte les
        marques de son passé.
