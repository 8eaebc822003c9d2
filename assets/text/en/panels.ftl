### The panels beside the world. A `.tip` is a tooltip.

## Tools

tool-draw = Draw
    .tip = Click or drag to add; in Life a click on a live cell kills it (Esc)
tool-erase = Erase
    .tip = Click or drag to remove
tool-select = Select
    .tip = Drag a rectangle to copy, clear or fill (Ctrl+A selects all)
tool-follow = Follow
    .tip = Click a creature to follow it for the rest of its life
tool-pan = Pan
    .tip = Drag the view; the right button and the arrows do so with any tool
brush = Brush
    .tip = The brush's width, in squares
erase-only = Erase only: {$species}
    .tip = Leave everything else on the squares
shapes = Shapes
shapes-library = Library…
    .tip = Search the well-known patterns
shape-name =
    .block = Block
    .boat = Boat
    .blinker = Blinker
    .toad = Toad
    .glider = Glider
    .spaceship = Spaceship
    .galaxy = Galaxy
    .gosper-gun = Gun
    .diehard = Diehard
    .acorn = Acorn
    .r-pentomino = R-pento
shape-pick-up = Pick it up, then click on the board.
shapes-zoo = Zoo
    .tip = Put one each of the first six shapes on random free places
shape-flip-x = Flip left to right (X)
shape-flip-y = Flip top to bottom (Y)
shape-anticlockwise = Turn anticlockwise (<)
shape-clockwise = Turn clockwise (>)
creatures = Creatures
    .tip = Paint with this, by clicking or dragging on the board
selection-cut = Cut
    .tip = Copy the selection as RLE and clear it (Ctrl+X)
selection-copy = Copy
    .tip = Copy the selection as RLE (Ctrl+C)
selection-paste = Paste
    .tip = Pick up the pattern on the clipboard (Ctrl+V)
world-clear = Clear
    .tip = Empty the whole world; this can be undone
selection-clear = Clear
    .tip = Empty the selection (Delete)
selection-keep = Keep only
    .tip = Empty everything outside the selection (Shift+Delete)
selection-fill = Fill
    .tip = Fill the selection at random
world-fill = Random fill
    .tip = Fill the board at random; on the plane, the part in view
fill-density = Fill density
    .tip = The share of cells that a random fill makes alive

## Settings

settings = Settings
settings-advanced = Advanced
    .tip = How the world is computed
rule-neighbours = Neighbours
rule-birth = Birth
    .tip = Whether a dead cell is born if {$count} of its neighbours are alive
rule-survival = Survival
    .tip = Whether a live cell stays alive if {$count} of its neighbours are alive
setting-live = Takes effect at once. Key: {$key}
setting-restarts = Changing it restarts the world. Key: {$key}
setting-unused = none
    .tip = It does not apply under the other settings
setting-list = Choose from a list
setting-less = Less
setting-more = More
seed = Seed
    .tip = The same seed and settings always give the same run. Changing it restarts the world.
seed-new = New
    .tip = Restart with another seed
restart = Restart
    .tip = Start again, keeping the settings, the seed and your first drawing (Ctrl+R)
seed-mistyped = a seed is a whole number of up to 19 digits

## The values of settings

choice-unbounded = endless
choice-torus = wrap round
choice-walls = walls
choice-klein-bottle = Klein bottle
choice-cross-surface = cross-surface
choice-sphere = sphere
choice-auto = automatic
choice-entities = entities
choice-arrays = arrays
choice-tiles = tiles
choice-hashlife = HashLife
choice-random = random
choice-shuffled = shuffled
choice-tuna-first = tuna first
choice-none = none
choice-combat = combat
choice-attributes = attributes
choice-both = both
choice-colour = colour
choice-age = age

## Statistics

statistics = Statistics
statistics-report = Report
    .tip = What the run has come to so far
statistics-identify = Identify
    .tip = Name the selection or the whole pattern, and what it leaves behind
statistics-comments = All comments…
    .tip = As the file has them
statistics-share = {$percent}% of the sea
statistics-live-fraction = Live fraction
statistics-status = Status
status-changing = changing
status-unknown = too large to tell
statistics-scale = Scale
scale-near = {$pixels} px a cell
scale-far = {$cells} cells a px
statistics-engine = Engine in use
statistics-entities = Entities alive

## The inspector

inspector = Inspector
    .hint = Point at a square to see what is on it. With the Follow tool, click a creature to stay with it.
following = Following
following-stop = Stop
    .tip = Stop following (Esc)
empty-square = Empty square

## Plots

plots-population = Population
plots-whole-run = Whole run
    .tip = Plot every tick, not just the last few hundred
plots-edit = Edit
plots-readout = {$species}: {GROUPED($count)} at tick {GROUPED($tick)}

## On and under the world

numbered-rule = Rule {$number}. {$rule}
zoom-in-to-draw = Zoom in to draw: the squares are too small to aim at.
mark =
    .picked = picked
    .moved = moved
    .ate = ate
    .fought = fought
    .born = born
    .infected = infected
    .died = died
autosave-failed = The autosave failed, and will be tried again: {$cause}.
autosave-elsewhere = Save elsewhere…
    .tip = Choose another folder

state-picker = States
    .state = {$state}: {$name}
rule-history = History: cells leave a trail
    .tip = Marks every square that has been alive, and lets you draw marks and barriers. Unticking it takes the marks away.
