package marking

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/roulette"
)

const pockets = roulette.Pockets

// Roulette is the assignment with one sitting at the wheel of 65 pockets.
func Roulette() Assignment {
	return Assignment{newExaminer: func() examiner {
		return &rouletteExam{met: map[string]bool{}, seen: map[string]bool{}}
	}}
}

type rouletteExam struct {
	met   map[string]bool // the rules and endings that have been tested, by their descriptions
	seen  map[string]bool // the first balls of each long run
	balls [pockets]int
	spins int
}

// A spin is a ball that a program printed, and the rest of its line.
type spin struct {
	ball, offset, end int
	said              string
}

var ballPattern = regexp.MustCompile(`(?i)(?:outcome|ball|result|landed|winning number)[^\d\n-]{0,24}(-?\d+)(.*)`)

func readSpins(output string) (spins []spin) {
	start := strings.Index(output, "available tokens") // numbers in a banner before the prompt are not balls
	for _, at := range ballPattern.FindAllStringSubmatchIndex(output, 2*longSessionBets) {
		if at[0] > start {
			ball, said := parseInt(output[at[2]:at[3]]), output[at[4]:at[5]]
			spins = append(spins, spin{ball: ball, offset: at[0], end: at[1], said: said})
		}
	}
	return spins
}

const longSessionBets = 30 * pockets

// A session is the tokens that the player starts a run with, and the most bets that they make.
type session struct{ tokens, bets int }

// shortSessions returns the first runs, which test each way in which a session can end. None starts with no tokens,
// because the assignment does not say what should happen then.
func shortSessions() []session { return []session{{5, 0}, {3, 300}, {1, 0}} }

func (*rouletteExam) asksForSeed() bool { return false }

// The assignment does not say what a player with an ending balance of exactly 0 is told, so either parting is right.
var partingAtZero = regexp.MustCompile(
	`(Your ending balance is 0\.)(?: Please play again\.| Pay the gambling fee\.| )\n$`,
)

func (*rouletteExam) shortRuns() int { return len(shortSessions()) }

// answers returns the starting tokens, the bets, and -1 to leave. Each run starts its bets on a different number, so
// that it meets new cases even if the program draws the same balls.
func (*rouletteExam) answers(run int) []string {
	tokens, bets := 5000, longSessionBets
	if short := shortSessions(); run < len(short) {
		tokens, bets = short[run].tokens, short[run].bets
	}
	answers := []string{strconv.Itoa(tokens)}
	for bet := range bets {
		answers = append(answers, strconv.Itoa((run+bet)%pockets))
	}
	return append(answers, "-1")
}

func (e *rouletteExam) judge(answers []string, output string) (f *fault, isNew bool) {
	output = partingAtZero.ReplaceAllString(output, "$1\n")
	spins := readSpins(output)
	source := &replay{printed: new(strings.Builder)}
	for _, s := range spins {
		source.draws = append(source.draws, s.ball)
	}
	console := terminal.NewConsole(strings.NewReader(strings.Join(answers, " ")), source.printed, io.Discard, false)
	_ = console.Roulette(source) // the answers are valid, and writing to a strings.Builder cannot fail
	c := comparison{output, source.text("outcome is : ...")}
	bets, f := e.checkRules(c, spins, parseInt(answers[0]), answers[1:len(answers)-1])
	if offset, difference := c.firstDifference(); f == nil && c.got != c.expected {
		f = lineFault(Wording, difference)
		bets = min(strings.Count(c.expected[:offset], "\n")+1, bets)
	}
	if f != nil {
		f.stoppedEarly = f.stoppedEarly || c.isCutShort()
		f.Answers = describeAnswers(append(slices.Clone(answers[:min(1+bets, len(answers)-1)]), "-1"))
	}
	if len(spins) < longSessionBets {
		return f, false
	}
	first := fmt.Sprint(spins[0].ball, spins[1].ball, spins[2].ball, spins[3].ball, spins[4].ball)
	if e.seen[first] {
		return f, false
	}
	e.seen[first] = true
	for _, s := range spins {
		e.balls[min(max(s.ball, 0), pockets-1)]++
	}
	return f, true
}

// checkRules checks each spin, and the ending, against the rules. It returns the first fault, if there is one, and how
// many bets it takes to reach that fault or the end.
func (e *rouletteExam) checkRules(c comparison, spins []spin, balance int, bets []string) (int, *fault) {
	from := 0 // the end of the last spin's line
	for i, s := range spins {
		fail := func(format string, args ...any) (int, *fault) {
			return i + 1, newFault(Rules, format, args...).with(c.at(s.offset, i))
		}
		switch {
		case balance <= 0:
			return fail("A sitting should end when the tokens run out; it took another bet.")
		case i == len(bets):
			return fail("A negative bet should end the sitting; it spun again.")
		case s.ball < 0 || s.ball >= pockets:
			bets, f := fail("The ball should land on 0 to 64; it landed on %d.", s.ball)
			f.Expected = ""
			return bets, f
		case strings.Count(c.got[from:s.offset], "place your bet") > 1:
			return fail("A bet on %s should be played; it asked again.", bets[i])
		}
		played := roulette.Spin{Number: parseInt(bets[i]), Ball: s.ball}
		switch stated := statedBalance.FindStringSubmatch(s.said); {
		case stated == nil && slices.Contains(integers.FindAllString(s.said, -1), strconv.Itoa(balance+played.Net())):
		case stated != nil && parseInt(stated[1]+stated[2]) == balance+played.Net():
		// The balance cannot be read, or a bet may have gone unplayed, so the cause is not known.
		case stated == nil || !strings.Contains(c.got, "place your bet") && len(spins) < len(bets):
			return i + 1, lineFault(Rules, c.at(s.offset, i))
		default:
			did := netWords(parseInt(stated[1]+stated[2]) - balance)
			return fail(
				"%s; a bet on %d with the ball on %d %s.",
				describeRule(played),
				played.Number,
				played.Ball,
				did,
			)
		}
		e.spins++
		e.met[describeRule(played)] = true
		balance += played.Net()
		from = s.end
	}
	fail := func(format string, args ...any) (int, *fault) {
		return len(spins) + 1, newFault(Rules, format, args...).with(c.at(min(from+1, len(c.got)), len(spins)))
	}
	farewell := strings.ToLower(c.got[from:])
	numbers := integers.FindAllString(farewell, -1)
	ending, tokens := roulette.Sitting{Balance: balance}.Leave(), format.Counted(balance, "token")
	switch unplayed := balance > 0 && len(spins) < len(bets); {
	case unplayed && len(spins) == 0:
		return 1, c.unreadable("ball")
	case unplayed:
		played, f := fail("A bet on %s should be played, with %s in hand; it stopped.", bets[len(spins)], tokens)
		f.stoppedEarly = true
		return played, f
	case len(numbers) == 0:
		return len(spins), lineFault(Rules, c.at(min(from+1, len(c.got)), len(spins)))
	case !slices.Contains(numbers, strconv.Itoa(ending.Balance)) && slices.Contains(numbers, strconv.Itoa(balance)):
		return fail("The fee is not charged: %s should end on %d.", tokens, ending.Balance)
	case !slices.Contains(numbers, strconv.Itoa(ending.Balance)):
		return fail(
			"%s should end on %d, after the fee; it printed %s.",
			tokens,
			ending.Balance,
			numbers[len(numbers)-1],
		)
	case ending.Balance < 0 && strings.Contains(farewell, "play again"),
		ending.Balance > 0 && strings.Contains(farewell, "pay the"):
		parting := quote(ending.Parting())
		return fail("An ending balance of %d should be told %s; it was told the opposite.", ending.Balance, parting)
	}
	e.met[endingName(ending)] = true
	return len(spins), nil
}

var statedBalance = regexp.MustCompile(`(?i)balance[a-z :=]{0,10}(-?\d+)|(-?\d+) (?:tokens? )?(?:left|remain)`)

func netWords(net int) string {
	switch {
	case net > 0:
		return "gained " + strconv.Itoa(net)
	case net < 0:
		return "lost " + strconv.Itoa(-net)
	}
	return "kept its token"
}

// describeRule states the rule of the pay table that settles a spin. The edge cases of a row get their own wording, so
// that each is tested separately.
func describeRule(s roulette.Spin) string {
	above := s.Number - s.Ball
	switch row := s.Row(); {
	case row == roulette.Exact && s.Ball == 0:
		return "A ball on 0 should gain 15 for a bet on 0"
	case row == roulette.Exact:
		return "The right number should gain 15"
	case row == roulette.Zero && s.Number <= 4:
		return "A ball on 0 should lose even on bets 1 to 4"
	case row == roulette.Zero:
		return "A ball on 0 should lose"
	case row == roulette.Kept:
		return "The same parity in the same half should keep the token"
	case row != roulette.Miss:
		return fmt.Sprintf("A bet %d above the ball should gain %d", above, s.Net())
	case above%2 == 0:
		return "The same parity in the other half should lose"
	}
	return "The other parity should lose, unless the bet is 1 or 3 above the ball"
}

func endingName(ending roulette.Ending) string {
	switch {
	case ending.Balance > 0:
		return "leaving with tokens"
	case ending.Balance == 0:
		return "ending on 0"
	}
	return "running out"
}

func (e *rouletteExam) judgeDraws(string) *fault {
	total := 0
	for _, count := range e.balls {
		total += count
	}
	switch missing := slices.Index(e.balls[:], 0); {
	case total == 0:
	case slices.Max(e.balls[:]) == total:
		return newFault(Rules, "The ball never changes: it lands on %d every time.", slices.Index(e.balls[:], total))
	case missing >= 0: // a fair wheel misses a number in a long session about once in 10¹¹
		return newFault(Rules, "The ball never lands on %d, in %s.", missing, format.Counted(total, "spin"))
	case isUneven(e.balls[:]):
		return newFault(Rules,
			"The wheel is not fair. In %s, each number should come about %d times, and they came from %d to %d times.",
			format.Counted(total, "spin"), total/pockets, slices.Min(e.balls[:]), slices.Max(e.balls[:]))
	}
	return nil
}

func (e *rouletteExam) untested() (names []string) {
	pairs := [][2]int{{0, 0}, {1, 0}, {9, 0}, {9, 9}, {9, 8}, {9, 7}, {9, 6}, {9, 5}, {9, 11}, {9, 41}, {9, 10}}
	for _, pair := range pairs {
		if s := (roulette.Spin{Number: pair[0], Ball: pair[1]}); !e.met[describeRule(s)] {
			names = append(names, quote(strings.ToLower(describeRule(s))))
		}
	}
	for _, ending := range []string{"leaving with tokens", "ending on 0", "running out"} {
		if !e.met[ending] {
			names = append(names, ending)
		}
	}
	return names
}

func (e *rouletteExam) summary() (played, die string) { return format.Counted(e.spins, "spin"), "" }
