# The welcome page, and slow motion's strip.

welcome = Small worlds with simple rules, and surprising lives. Pick one and poke it.
welcome-return = Back to the welcome page, with every world, lesson and challenge
slow-motion-quiet = Nothing happened in a whole tick.
