package marking

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games/craps"
)

// Dice is part 1 of the craps lab: five rolls.
func Dice() Assignment { return Craps("") }

// Craps is part 2 under the simple rules, and otherwise part 3.
func Craps(rules craps.Rules) Assignment {
	part := cmp.Or(map[craps.Rules]int{"": 1, craps.Simple: 2}[rules], 3)
	return Assignment{part: part, newExaminer: func() examiner {
		return &crapsExam{rules: rules, dice: newDiceTally(), met: map[situation]bool{}, meanings: map[string]craps.Verdict{}}
	}}
}

type crapsExam struct {
	rules        craps.Rules // empty for the five rolls
	dice         diceTally
	seed         int // of the latest run
	games        int
	met          map[situation]bool
	meanings     map[string]craps.Verdict // of words that are not known to mean anything
	unseeded     bool                     // the program reads no seed, so none is given to it
	noSeedPrompt bool                     // it prints nothing before its first dice that could ask for a seed
}

// A situation is a sum, and when in a game it comes.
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

func (e *crapsExam) shortRuns() int { return oneIf(e.unseeded) }

func (e *crapsExam) asksForSeed() bool { return !e.unseeded && !e.noSeedPrompt }

func (e *crapsExam) playsAgain() bool { return e.rules != "" && e.rules != craps.Simple }

// The first runs are short, so that most faults can be seen again with a few answers.
func (e *crapsExam) answers(run int) []string {
	e.seed = seedOf(run)
	answers := []string{strconv.Itoa(e.seed)}
	if e.unseeded {
		answers = nil
	}
	if e.playsAgain() {
		return append(append(answers, slices.Repeat([]string{"y"}, min(2<<min(run, 8), 400)-1)...), "n")
	}
	return answers
}

func (e *crapsExam) judge(answers []string, output string) (f *fault, fresh bool) {
	rolls, typed := readRolls(output), answers
	if len(rolls) > 0 {
		opening := strings.ToLower(output[:rolls[0].offset])
		e.noSeedPrompt = !strings.Contains(opening, "seed") && !strings.ContainsAny(opening, ":?")
	}
	if e.unseeded {
		answers = append([]string{"0"}, answers...)
	}
	c, games := comparison{output, e.reference(answers, rolls)}, max(len(answers)-1, 1)
	offset, difference := c.firstDifference()
	played, f := e.follow(c, rolls, games)
	if f != nil && played == 1 && games > 1 && e.dice.rolls == 0 && !e.unseeded && !strings.Contains(strings.ToLower(output), "seed") {
		e.unseeded = true // it may have taken the seed for the answer to "Play again?"
		return nil, false
	}
	if f == nil && c.got != c.expected {
		f, played = shown(Wording, difference), strings.Count(c.expected[:offset], "Play again?")
	}
	if f != nil && e.playsAgain() && played+1 < games {
		typed = append(slices.Clone(typed[:len(typed)-games+played]), "n")
	}
	if f != nil {
		f.Answers, f.stoppedEarly = describe(typed), f.stoppedEarly || c.isCutShort()
	}
	if len(rolls) > 0 && !slices.ContainsFunc(rolls, offTheDie) {
		few, before := 8, e.dice.rolls
		if e.playsAgain() {
			few = 2 // which even the shortest run has
		}
		fresh = e.dice.add(number(answers[0]), rolls, few)
		e.games += games * (e.dice.rolls - before) / len(rolls)
	}
	return f, fresh
}

func offTheDie(r roll) bool { return min(r.Roll[0], r.Roll[1]) < 1 || max(r.Roll[0], r.Roll[1]) > 6 }

func (e *crapsExam) reference(answers []string, rolls []roll) string {
	source := &replay{printed: new(strings.Builder)}
	for _, r := range rolls {
		source.draws = append(source.draws, r.Roll[0]-1, r.Roll[1]-1)
	}
	console := terminal.NewConsole(strings.NewReader(strings.Join(answers, " ")), source.printed, io.Discard, false)
	if _, _ = console.AskSeed(); e.rules == "" { // neither the answers nor a builder can fail
		_ = console.Dice(source)
	} else {
		_ = console.Craps(e.rules, source)
	}
	return source.text("Player rolled ...")
}

// follow goes through the rolls by the rules. It returns how many games were rightly finished before any fault.
func (e *crapsExam) follow(c comparison, rolls []roll, games int) (played int, _ *fault) {
	_, difference := c.firstDifference()
	if len(rolls) == 0 {
		return 0, newFault(Rules, "No dice can be read in what it printed: line %d should be %s, and is %s.", difference.Line, difference.Expected, difference.Got).with(difference)
	}
	game, later := craps.Game{Rules: e.rules}, false
	for i, r := range rolls {
		now, broken := situation{later, game.Point, r.Sum()}, func(format string, args ...any) (int, *fault) {
			return played, newFault(Rules, format, args...).with(c.at(r.offset, i))
		}
		switch sum := printedSum.FindStringSubmatch(r.said); {
		case offTheDie(r):
			_, f := broken("A die should show 1 to 6; it rolled %d and %d.", r.Roll[0], r.Roll[1])
			f.Expected = ""
			return played, f
		case played == games && e.playsAgain():
			return broken("The answer n should end the program; it rolled again.")
		case played == games:
			return broken("The program should end with its one game; it rolled again.")
		case sum != nil && number(sum[1]) != r.Sum():
			return broken("%d + %d should be %d; it printed %s.", r.Roll[0], r.Roll[1], r.Sum(), sum[1])
		case e.rules == "":
			continue
		}
		var verdict craps.Verdict
		game, verdict = game.Judge(r.Sum())
		switch said, phrase, known := readVerdict(r.said); {
		case known && said != verdict && (said.Decided() || verdict.Decided() || c.announcesPoints()):
			return broken("%s should %s; it %s.", sentence(now.String()), should[verdict], did[said])
		case known && verdict == craps.PointSet && said == verdict && printedPoint(r.said, game.Point) != game.Point:
			return broken("The setpoint should be %d; it printed %d.", game.Point, printedPoint(r.said, game.Point))
		case !known:
			if meant, met := e.meanings[phrase]; met && meant != verdict && (meant.Decided() || verdict.Decided()) {
				return played, shown(Rules, c.at(r.offset, i))
			}
			e.meanings[phrase] = verdict
		}
		e.met[now], later, played = true, !verdict.Decided(), played+oneIf(verdict.Decided())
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
	switch {
	case e.rules == "" && len(rolls) != 5:
		return newFault(Rules, "It should roll five times; it rolled %d.", len(rolls)).with(difference)
	case e.rules != "" && later:
		return newFault(Rules, "A game should go on until it is won or lost; it stopped after a %d.", rolls[len(rolls)-1].Sum()).with(c.at(len(c.got), len(rolls)))
	case e.rules != "" && played < games:
		return newFault(Rules, "The answer y should start another game; it stopped after %s.", english.Plural(played, "game", "")).with(c.at(len(c.got), len(rolls)))
	}
	return nil
}

func sentence(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }

// announcesPoints reports whether a program's words tell a new setpoint from any other roll that decides nothing.
func (c comparison) announcesPoints() bool {
	return strings.Contains(c.got, " setpoint is ") && strings.Contains(c.got, " roll again\n")
}

var (
	should = map[craps.Verdict]string{craps.Win: "win", craps.Lose: "lose", craps.PointSet: "become the setpoint", craps.RollAgain: "roll again"}
	did    = map[craps.Verdict]string{craps.Win: "won", craps.Lose: "lost", craps.PointSet: "set a point", craps.RollAgain: "rolled again"}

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

// readVerdict finds what a program says a roll did. Words that it does not know come back as a phrase, without their numbers.
func readVerdict(said string) (_ craps.Verdict, phrase string, known bool) {
	own, rest, _ := strings.Cut(strings.ToLower(said), "\n")
	for _, text := range []string{own, prompts.ReplaceAllString(rest, "")} {
		var found []craps.Verdict
		for _, v := range verdictWords {
			if v.words.MatchString(text) {
				found = append(found, v.verdict)
			}
		}
		if won, lost := bareWin.MatchString(text), bareLoss.MatchString(text); won || lost {
			found = append(found, map[bool]craps.Verdict{true: craps.Win, false: craps.Lose}[won])
		}
		if len(found) == 1 {
			return found[0], "", true
		}
		if found != nil {
			break
		}
	}
	// What stands before the next dice is no part of it, and the last roll has none of that.
	if cut := strings.LastIndex(rest, "\n"); cut >= 0 {
		own += rest[:cut]
	}
	return 0, integers.ReplaceAllString(own, ""), false
}

func printedPoint(said string, otherwise int) int {
	if found := pointWords.FindStringSubmatch(said); found != nil {
		return number(found[1])
	}
	return otherwise
}

func (e *crapsExam) judgeDraws(unfinished string) *fault {
	if rolls := readRolls(unfinished); len(rolls) > 1 && !slices.ContainsFunc(rolls, offTheDie) {
		e.dice.add(e.seed, rolls[:min(len(rolls), enoughRolls-1)], enoughRolls)
	}
	return e.dice.judge()
}

// untested names the cases that decide a game first.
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
			if s.sum = sum; e.met[s] {
				continue
			}
			if names = append(names, s.String()); s.point != 0 && s.point != sum {
				names[len(names)-1] += " " + strconv.Itoa(s.point)
			}
		}
	}
	return append(names, e.dice.untested()...)
}

func (e *crapsExam) summary() (played, die string) {
	if e.rules == "" {
		return counted(e.dice.rolls, "roll"), e.dice.die()
	}
	return counted(e.games, "game"), e.dice.die()
}

func counted(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}
