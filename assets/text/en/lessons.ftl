### Lessons and challenges: their panel, the page that is handed in, and the faults of their files.

menu-lessons = Lessons ⏷
    .tip = Guided lessons, and challenges to win
lessons-heading = Lessons
challenges-heading = Challenges

## The panel

lesson-caption = Lesson · {$step} of {$steps}
lesson-leave = Leave, and play freely with this world. Your progress is kept.
lesson-start-over = Start over
    .tip = Begin the lesson again, with no answers
    .question = Forget all your answers, and begin this lesson again?
lesson-predict = Predict
lesson-think = In your view
lesson-estimate = Drag to your guess
lesson-words = Write your answer here
lesson-commit = Lock in my prediction
    .answer = Keep my answer
    .tip = Give your answer above. Once it is locked in, it can't be changed.
lesson-you-said = You said:
lesson-result = Result:
lesson-task = Try it
lesson-draw = Add: {$species}
    .tip = Click or drag on the world to add them
lesson-erase = Remove: {$species}
    .tip = Click or drag on the world to remove them
lesson-budget = Edits left
lesson-clock = {GROUPED($done)} of {GROUPED($ticks)} ticks
lesson-hint = Hint
    .tip = Show a clue
lesson-run = ▶ Run the world
lesson-pause = ⏸ Pause the world
lesson-retry = Reset
    .tip = Put the world back as it began, without your edits
lesson-next = Next
    .tip = Go on with the lesson
lesson-mark =
    .right = You were right!
    .close = Close enough!
    .surprise = A surprise!
    .noted = Noted
    .done = Done!
lesson-finished = Lesson finished
lesson-tally = Predictions that came true: {$right} of {$marked}
lesson-name = Your name, for the page to hand in
lesson-hand-in = Save my page to hand in…
    .tip = One web page with your predictions, results and charts
lesson-onward = Next: {$title}
lesson-explore = Explore this world

challenge-caption = Challenge
challenge-goal = Goal
challenge-verdict =
    .star = You won a star!
    .won = You won!
    .lost = You lost
    .out-of-time = Out of time
challenge-score = Your score
challenge-aim =
    .lowest = Score: {$name}. The lower the better.
    .highest = Score: {$name}. The higher the better.
challenge-par = Star: {$score}
challenge-best-score = Best: {$score}
challenge-rewind = Rewind
    .tip = Go back to the start and keep your edits, to change them
challenge-again = Try again

QuantityLabel =
    .Tick = Tick
    .Edits = Edits
    .Period = Period
    .Inside = Inside the frame
    .First = {$name}, at first
    .Mean = {$name}, on average
    .Lowest = {$name}, lowest
    .Highest = {$name}, highest

Refusal =
    .PredictFirst = lock in your prediction first
    .NotReady = do what the lesson asks first, and then run the world
    .NotAllowed = that edit is not allowed here; use the tools in the panel, or leave to play freely
    .StepIsOver = this step is over; press Next, or Reset to play it again
    .BeforeStep = this tick belongs to an earlier step, and can't be edited
    .OnlyAtStart = edits have to be made before the world runs; rewind to the start, or press Reset
    .OutsideArea = edit inside the frame
    .BudgetSpent = you have no edits left of your {$budget}; undo one, or press Reset
    .Decided = this try is over; rewind, or try again
    .NoRestart = this world keeps its seed and its start; press Reset, or leave to play freely

## The page that is handed in

hand-in-name = Name
hand-in-date = Date
hand-in-prediction = My prediction
hand-in-answer = My answer
hand-in-result = Result
hand-in-chart = Chart of the run

## Files

progress-unreadable = the progress can't be read ({$cause}), so this starts afresh; the file is kept as {$copy}

LessonError =
    .UnknownKey = there is no such key here{$nearest} (the keys are {$keys}; the world's own go above the first table)
    .StepsOrChallenge = a lesson has one `[[step]]` table for each step, and a challenge one `[challenge]` table; a file
        can't have both
    .NotATable = it has to be a table of keys and values
    .TooMany = there can be at most {$most}
    .Missing = it needs a line that gives `{$key}`
    .Needs = it works only beside another key: {LIST($keys, "or")}
    .ChoicesAndEstimate = a question has `choices` or an `estimate`; keep one
    .EmptyStep = a step needs a `text`, a `question`, a `check` or `ticks`
    .NotACount = `{$text}` is not a whole number from {$least} to {GROUPED($most)}
    .NotANumber = `{$text}` is not a number; write it like 1000 or 0.5
    .NotAFlag = `{$text}` is neither true nor false
    .NotARange = `{$text}` is not a range such as "0..100"
    .NotAnArea = write four whole numbers, [x, y, width, height], with sides from 1 to {$most}
    .OffTheBoard = it has to lie on the board, where x runs from {$left} to {$right} and y from {$top} to {$bottom}
    .NotLowestOrHighest = `{$text}` is neither `lowest` nor `highest`
    .TooFewChoices = give at least two, like ["More", "Fewer"]
    .AnswerCount = give the number of the right choice, or a check for each of the {$choices} choices
    .NotAComparison = `{$text}` is not a check; write one like `tick >= 100`, and join several with `and` or `or`
    .UnknownQuantity = `{$text}` can't be measured in this world{$nearest} (it has {$names})
    .OnlyEqual = `{$key}` is not a number, so compare it with = or !=
    .UnknownSpecies = `{$name}` is not one of {$names}{$nearest}
    .NotVaried = `{$text}` is not a setting and its values; write it like "shark_energy=2..8"
    .NotLive = `{$key}` can't change in a running world; give it in a step's `world`
