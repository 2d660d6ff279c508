package marking

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/format"
)

// Dice is part 1 of the craps lab: five rolls.
func Dice() Assignment { return Craps("") }

// Craps is part 2 of the craps lab if the rules are [craps.Simple], and otherwise part 3.
func Craps(rules craps.Rules) Assignment {
	var part int
	switch rules {
	case "":
		part = 1
	case craps.Simple:
		part = 2
	default:
		part = 3
	}
	return Assignment{part: part, newExaminer: func() examiner {
		return &crapsExam{
			rules:    rules,
			dice:     newDiceTally(),
			met:      map[situation]bool{},
			meanings: map[string]craps.Verdict{},
		}
	}}
}

type crapsExam struct {
	rules        craps.Rules // empty for the five rolls
	dice         diceTally
	seed         int // of the latest run
	games        int
	met          map[situation]bool
	meanings     map[string]craps.Verdict // for each unrecognised phrase, the verdict that it last came with
	unseeded     bool                     // the program reads no seed, so none is given to it
	noSeedPrompt bool                     // it prints nothing before its first dice that could ask for a seed
}

// A situation is a case that the rules must handle: a sum, whether it comes after a game's first roll, and the point.
type situation struct {
	later      bool
	point, sum int
}

func (s situation) String() string {
	switch {
	case s.point != 0 && s.sum == s.point:
		return fmt.Sprintf("the setpoint %d rolled again", s.sum)
	case s.point != 0:
		return fmt.Sprintf("%d after the setpoint", s.sum)
	case s.later:
		return fmt.Sprintf("%d on a later roll", s.sum)
	}
	return fmt.Sprintf("%d on the first roll", s.sum)
}

func (e *crapsExam) shortRuns() int { return games.OneIf(e.unseeded) }

func (e *crapsExam) asksForSeed() bool { return !e.unseeded && !e.noSeedPrompt }

func (e *crapsExam) playsAgain() bool { return e.rules != "" && e.rules != craps.Simple }

// answers returns the seed and the replies to "Play again?". The first runs are short, so that the teacher can
// reproduce most faults by typing a few answers.
func (e *crapsExam) answers(run int) []string {
	e.seed = seedOf(run)
	answers := []string{strconv.Itoa(e.seed)}
	if e.unseeded {
		answers = nil
	}
	if e.playsAgain() {
		games := min(2<<min(run, 8), 400) // 2, 4, 8 and so on
		answers = append(answers, slices.Repeat([]string{"y"}, games-1)...)
		return append(answers, "n")
	}
	return answers
}

func (e *crapsExam) judge(answers []string, output string) (f *fault, isNew bool) {
	rolls := readRolls(output)
	typed := answers
	if len(rolls) > 0 {
		opening := strings.ToLower(output[:rolls[0].offset])
		e.noSeedPrompt = !strings.Contains(opening, "seed") && !strings.ContainsAny(opening, ":?")
	}
	if e.unseeded {
		answers = append([]string{"0"}, answers...)
	}
	c := comparison{output, e.reference(answers, rolls)}
	games := max(len(answers)-1, 1)
	offset, difference := c.firstDifference()
	played, f := e.checkRules(c, rolls, games)
	if f != nil && played == 1 && games > 1 && e.dice.rolls == 0 && !e.unseeded &&
		!strings.Contains(strings.ToLower(output), "seed") {
		e.unseeded = true // it may have taken the seed for the answer to "Play again?"
		return nil, false
	}
	if f == nil && c.got != c.expected {
		f = lineFault(Wording, difference)
		played = strings.Count(c.expected[:offset], "Play again?")
	}
	if f != nil && e.playsAgain() && played+1 < games {
		typed = append(slices.Clone(typed[:len(typed)-games+played]), "n")
	}
	if f != nil {
		f.Answers = describeAnswers(typed)
		f.stoppedEarly = f.stoppedEarly || c.isCutShort()
	}
	if len(rolls) > 0 && !slices.ContainsFunc(rolls, hasInvalidFace) {
		before := e.dice.rolls
		prefixLength := 8
		if e.playsAgain() {
			prefixLength = 2 // even the shortest run has this many rolls
		}
		isNew = e.dice.add(parseInt(answers[0]), rolls, prefixLength)
		e.games += games * (e.dice.rolls - before) / len(rolls)
	}
	return f, isNew
}

func hasInvalidFace(r roll) bool {
	return min(r.Roll[0], r.Roll[1]) < 1 || max(r.Roll[0], r.Roll[1]) > 6
}

// reference returns what a correct program would print for the same answers and rolls.
func (e *crapsExam) reference(answers []string, rolls []roll) string {
	source := &replay{printed: new(strings.Builder)}
	for _, r := range rolls {
		source.draws = append(source.draws, r.Roll[0]-1, r.Roll[1]-1)
	}
	console := terminal.NewConsole(strings.NewReader(strings.Join(answers, " ")), source.printed, io.Discard, false)
	// The errors are ignored because the answers are valid, and writing to a strings.Builder cannot fail.
	_, _ = console.AskSeed()
	if e.rules == "" {
		_ = console.Dice(source)
	} else {
		_ = console.Craps(e.rules, source)
	}
	return source.text("Player rolled ...")
}

// checkRules checks each roll against the rules. It returns the first fault, if there is one, and how many games were
// finished correctly before it.
func (e *crapsExam) checkRules(c comparison, rolls []roll, games int) (played int, _ *fault) {
	if len(rolls) == 0 {
		return 0, c.unreadable("dice")
	}
	game := craps.Game{Rules: e.rules}
	later := false // the next roll is not the first of its game
	for i, r := range rolls {
		now := situation{later, game.Point, r.Sum()}
		fail := func(format string, args ...any) (int, *fault) {
			return played, newFault(Rules, format, args...).with(c.at(r.offset, i))
		}
		switch sum := printedSum.FindStringSubmatch(r.said); {
		case hasInvalidFace(r):
			_, f := fail("A die should show 1 to 6; it rolled %d and %d.", r.Roll[0], r.Roll[1])
			f.Expected = ""
			return played, f
		case played == games && e.playsAgain():
			return fail("The answer n should end the program; it rolled again.")
		case played == games:
			return fail("The program should end with its one game; it rolled again.")
		case sum != nil && parseInt(sum[1]) != r.Sum():
			return fail("%d + %d should be %d; it printed %s.", r.Roll[0], r.Roll[1], r.Sum(), sum[1])
		case e.rules == "":
			continue
		}
		var verdict craps.Verdict
		game, verdict = game.Judge(r.Sum())
		switch said, phrase, known := readVerdict(r.said); {
		case known && said != verdict && (said.Decided() || verdict.Decided() || c.announcesPoints()):
			return fail("%s should %s; it %s.", format.Capitalize(now.String()), should[verdict], did[said])
		case known && verdict == craps.PointSet && said == verdict && printedPoint(r.said, game.Point) != game.Point:
			return fail("The setpoint should be %d; it printed %d.", game.Point, printedPoint(r.said, game.Point))
		case !known:
			if meant, met := e.meanings[phrase]; met && meant != verdict && (meant.Decided() || verdict.Decided()) {
				return played, lineFault(Rules, c.at(r.offset, i))
			}
			e.meanings[phrase] = verdict
		}
		e.met[now] = true
		later = !verdict.Decided()
		if verdict.Decided() {
			played++
		}
	}
	f := e.checkEnding(c, rolls, later, played, games)
	if f != nil {
		f.stoppedEarly = e.rules != "" || len(rolls) < 5
	}
	return played, f
}

// checkEnding looks for a program that stops too soon or too late, when all its rolls were judged rightly.
func (e *crapsExam) checkEnding(c comparison, rolls []roll, later bool, played, games int) *fault {
	_, difference := c.firstDifference()
	end := c.at(len(c.got), len(rolls))
	switch {
	case e.rules == "" && len(rolls) != 5:
		return newFault(Rules, "It should roll five times; it rolled %d.", len(rolls)).with(difference)
	case e.rules != "" && later:
		sum := rolls[len(rolls)-1].Sum()
		return newFault(Rules, "A game should go on until it is won or lost; it stopped after a %d.", sum).with(end)
	case e.rules != "" && played < games:
		finished := english.Plural(played, "game", "")
		return newFault(Rules, "The answer y should start another game; it stopped after %s.", finished).with(end)
	}
	return nil
}

// announcesPoints reports whether a program's words tell a new setpoint from any other roll that decides nothing.
func (c comparison) announcesPoints() bool {
	return strings.Contains(c.got, " setpoint is ") && strings.Contains(c.got, " roll again\n")
}

var (
	should = map[craps.Verdict]string{
		craps.Win:       "win",
		craps.Lose:      "lose",
		craps.PointSet:  "become the setpoint",
		craps.RollAgain: "roll again",
	}
	did = map[craps.Verdict]string{
		craps.Win:       "won",
		craps.Lose:      "lost",
		craps.PointSet:  "set a point",
		craps.RollAgain: "rolled again",
	}

	printedSum   = regexp.MustCompile(`^ *= *(-?\d+)`)
	pointWords   = regexp.MustCompile(`(?i)point\D{0,12}(\d+)`)
	bareWin      = regexp.MustCompile(`^[^a-z]*(win|won|winner)[^a-z]*$`)
	bareLoss     = regexp.MustCompile(`^[^a-z]*(lose|lost|loss|loser)[^a-z]*$`)
	verdictWords = []struct {
		verdict craps.Verdict
		words   *regexp.Regexp
	}{
		{craps.Lose, regexp.MustCompile(`(house|casino|dealer) +w[io]n|(player|you) +los[et]`)},
		{craps.Win, regexp.MustCompile(`(player|you) +w[io]n|(house|casino|dealer) +los[et]`)},
		{craps.PointSet, regexp.MustCompile(`set ?point is`)},
		{craps.RollAgain, regexp.MustCompile(`roll again`)},
	}
	prompts = regexp.MustCompile(`.*(\?|again\W*y).*`)
)

// readVerdict returns the verdict that a program printed after a roll. If it does not recognise the words, known is
// false, and phrase is the text without its numbers.
func readVerdict(said string) (_ craps.Verdict, phrase string, known bool) {
	own, rest, _ := strings.Cut(strings.ToLower(said), "\n")
	for _, text := range []string{own, prompts.ReplaceAllString(rest, "")} {
		var found []craps.Verdict
		for _, v := range verdictWords {
			if v.words.MatchString(text) {
				found = append(found, v.verdict)
			}
		}
		if bareWin.MatchString(text) {
			found = append(found, craps.Win)
		} else if bareLoss.MatchString(text) {
			found = append(found, craps.Lose)
		}
		if len(found) == 1 {
			return found[0], "", true
		}
		if found != nil {
			break
		}
	}
	// The last line is the start of the next roll's message. Leave it out, so that the phrase is the same for the last
	// roll of a run as for the others.
	if cut := strings.LastIndex(rest, "\n"); cut >= 0 {
		own += rest[:cut]
	}
	return 0, integers.ReplaceAllString(own, ""), false
}

func printedPoint(said string, otherwise int) int {
	if found := pointWords.FindStringSubmatch(said); found != nil {
		return parseInt(found[1])
	}
	return otherwise
}

func (e *crapsExam) judgeDraws(unfinished string) *fault {
	if rolls := readRolls(unfinished); len(rolls) > 1 && !slices.ContainsFunc(rolls, hasInvalidFace) {
		e.dice.add(e.seed, rolls[:min(len(rolls), enoughRolls-1)], enoughRolls)
	}
	return e.dice.judge()
}

// untested lists the situations that no run has met, starting with the sums that decide a game.
func (e *crapsExam) untested() (names []string) {
	if e.rules == "" {
		return e.dice.untested()
	}
	moments := []situation{{}, {later: true}}
	if e.playsAgain() {
		moments = moments[:1]
		for _, point := range (craps.Game{Rules: e.rules}).Sums(craps.PointSet) {
			moments = append(moments, situation{later: true, point: point})
		}
	}
	for _, sum := range []int{12, 2, 3, 11, 7, 4, 5, 6, 8, 9, 10} {
		for _, s := range moments {
			s.sum = sum
			if e.met[s] {
				continue
			}
			name := s.String()
			if s.point != 0 && s.point != sum {
				name += " " + strconv.Itoa(s.point)
			}
			names = append(names, name)
		}
	}
	return append(names, e.dice.untested()...)
}

func (e *crapsExam) summary() (played, die string) {
	if e.rules == "" {
		return format.Counted(e.dice.rolls, "roll"), e.dice.die()
	}
	return format.Counted(e.games, "game"), e.dice.die()
}
