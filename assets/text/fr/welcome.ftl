# La page d’accueil, et le bandeau du ralenti.

welcome = De petits mondes aux règles simples et à la vie surprenante. Choisissez-en un, et touchez à tout.
welcome-return = Revenir à l’accueil, avec tous les mondes, les leçons et les défis
slow-motion-quiet = Il ne s’est rien passé pendant tout un pas.
