## The page where sheets are made

print-title = Sheets to print
print-description = Free printable Dots and Boxes lessons, grids, dice games and puzzles: one sheet, or a set for the whole class.
print-kind = What do you need?
print-kind-lesson = A lesson
print-kind-boards = Boards
print-kind-puzzles = Puzzles
print-kind-arithmetic = Arithmetic
print-sheet = Which sheet?
print-kind-grids = Grids to play on
print-kind-tournament = Tournament
print-kind-dice-game = Dice game
print-kind-investigation = Dice investigation
print-operation = What to practise
print-grids = Grids on a page
print-pages = Pages ({ $least } to { $most })
print-pages-range = Type a whole number of pages from { $least } to { $most }.
print-spacing = The dots are { $spacing } mm apart.
print-cramped = That is too small for a child’s pencil: aim for { $least } mm. Choose fewer grids or a smaller board, or leave out the rules.
print-preview = Preview
print-previous = Previous page
print-next = Next page
print-new-numbers = New numbers
print-renewed = New sheets are ready.
print-copy-link = Copy link

## The choices that fold away

print-more-choices = More choices
print-players = Players on each grid
print-teams = 2 against 2
print-spinners = Spinners to cut out, in place of dice
print-copies = The pages are
print-different = All different
print-same = All the same
print-heading = Title
print-own-title = Your own title (up to { $most } characters)
print-title-cut = The title is too long: only its first { $most } characters are printed.
print-names = Lines for names and date
print-score = Score box under each grid
print-rules = Rules
print-answers = Answers on a separate page
print-coordinates = Coordinates (A1, B2…)
print-large = Large print
print-sideways = Print sideways if that makes the grids larger
print-language = Language of the sheet

## A link that cannot be read

print-ignored = The link’s value “{ $value }” could not be used, and was ignored.
print-ignored-grids = A page holds 1, 2, 4 or 6 grids.
print-ignored-tournament = A class or a tournament has 4 to 32 pupils, and a tournament ends once everyone has met everyone.
print-ignored-seed = These sheets may differ from the ones that were shared.

## Beside the game

print-more = More sheets, and lessons for a class
print-blank-cramped = The dots will be only { $spacing } mm apart, which is too close for a child’s pencil. Choose fewer grids.
print-on-paper = Play on paper

## Puzzle sheets

print-grade = Grades (tick several to mix them)
print-new-puzzles = Other puzzles
print-repeats = A grade has { $count } puzzles, so some are on more than one page.
print-mixed = The grades alternate, page by page, and no page names its grade. Small dots at the foot tell you: { $marks }.
print-too-few-pages = Each page has one grade, so choose at least { $count } pages.

## Tournaments and lessons

print-entrants = Pupils or tables
print-rounds = Rounds
print-pupils = Pupils in the class
print-lesson = Which lesson?
print-lesson-game = Lesson 1: the game
print-lesson-arithmetic = Lesson 2: dice and arithmetic
print-lesson-chains = Lesson 3: chains and strategy
print-pack = Print on both sides. That takes { $count } sheets of paper, and the first is yours.
print-open-whiteboard = Open this lesson on the whiteboard

## The PDF

print-download = Download PDF
print-paper = PDF paper size
print-pdf-working = Making the PDF…
print-pdf-saved = The PDF is ready: { $name }. Print it at actual size (100%).
print-pdf-lacking = The PDF’s font lacks these characters of your title, and shows “?” for them: { $characters }. To keep them, use the Print button.
print-pdf-failed = The PDF could not be made. Check your connection and try again.
