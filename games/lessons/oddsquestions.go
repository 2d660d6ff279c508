package lessons

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/stats"
)

// PWin is the topic of [OddsQuestions.PWin].
func PWin() Topic {
	return Topic{
		Name:  "p-win",
		Title: "Chance of winning",
		Text:  "What is the chance that you gain tokens in one round?",
	}
}

// ExpectedValue is the topic of [OddsQuestions.ExpectedValue].
func ExpectedValue() Topic {
	return Topic{
		Name: "expected-value", Title: "Expected value",
		Text: "What is the expected value (μ) of one round, in tokens? A loss is negative.",
	}
}

// StandardDeviation is the topic of [OddsQuestions.StandardDeviation].
func StandardDeviation() Topic {
	return Topic{
		Name: "standard-deviation", Title: "Standard deviation",
		Text: "What is the standard deviation (σ) of the gain or loss in one round?",
	}
}

// OddsQuestions builds the usual questions about one round of a bet.
type OddsQuestions struct {
	Odds  games.Odds
	Stake int
	Facts []string
	About string // see [Question.About]
	// WithoutZeros is the odds that the bet would have on a roulette wheel with no zeros. It is nil at other games.
	WithoutZeros games.Odds
}

// QuestionsOn returns the builder for a student's bet at the plan's table.
func (b *Base) QuestionsOn(facts Facts) OddsQuestions {
	slip, err := games.ParseStoredSlip(facts.Bet)
	if err != nil || len(slip) == 0 {
		slip = b.UsualSlip()
	}
	q := OddsQuestions{Odds: b.OddsOf(slip), Stake: slip.Total(), About: b.Rules.DescribeSlip(slip)}
	q.Facts = []string{"Your bet is " + b.Rules.DescribeEveryChip(slip) + "."}
	if b.Rules.Pockets == nil {
		q.Facts = append(q.Facts, "Think of one round as "+q.Odds.ExactCases().String()+" equally likely cases.")
		q.Facts = append(q.Facts, payFacts(q.Odds, "In")...)
		return q
	}
	var numbered []games.Outcome
	for i, pocket := range b.Rules.Pockets {
		if pocket != "0" && pocket != "00" {
			numbered = append(numbered, games.Outcome{Net: b.Rules.NetOn(slip, i), Count: 1})
		}
	}
	q.WithoutZeros = games.NewOdds(numbered...)
	q.Facts = append(q.Facts, b.WheelFact())
	q.Facts = append(q.Facts, payFacts(q.Odds, "On")...)
	return q
}

// WheelFact describes a fair roulette wheel.
func (b *Base) WheelFact() string {
	zeros := "0"
	if slices.Contains(b.Rules.Pockets, "00") {
		zeros = "0 and 00"
	}
	return fmt.Sprintf("A fair wheel has %d equally likely pockets, including %s.", len(b.Rules.Pockets), zeros)
}

// payFacts is a pay table in sentences. It leaves the student to count the cases of the last outcome.
func payFacts(odds games.Odds, preposition string) (facts []string) {
	for i, row := range stats.NewExpectedValueTable(games.Slip{{Stake: 1}}, odds).Rows {
		cases, result := row.Count.String()+" of them", "you break even"
		if i > 0 && i == len(odds)-1 {
			cases = "the rest"
		}
		if row.Net > 0 {
			result = "you gain " + format.Counted(row.Net, "token")
		} else if row.Net < 0 {
			result = "you lose " + format.Counted(-row.Net, "token")
		}
		facts = append(facts, preposition+" "+cases+", "+result+".")
	}
	return facts
}

func (q OddsQuestions) table() stats.ExpectedValueTable {
	return stats.NewExpectedValueTable(games.Slip{{Stake: q.Stake}}, q.Odds)
}

// zerosMistake is what a figure comes to on a wheel with no zeros, if the game has a wheel.
func (q OddsQuestions) zerosMistake(figure func(games.Odds) float64) []Mistake {
	if q.WithoutZeros == nil {
		return nil
	}
	return []Mistake{{Name: "leaving out the zeros", Value: figure(q.WithoutZeros)}}
}

// PWin asks for the chance of a net gain.
func (q OddsQuestions) PWin() Question {
	t := q.table()
	chance := format.Float(t.HitRate)
	return Question{
		Topic: PWin(), Facts: q.Facts, About: q.About, Right: chance,
		Working: fmt.Sprintf("You gain in %v of %v equally likely cases, and %[1]v/%[2]v %s.",
			t.HitCases, t.Cases, equalsFigure(chance)),
		Mistakes: append(q.zerosMistake(func(odds games.Odds) float64 { return format.Float(odds.HitRate()) }),
			Mistake{Name: "giving the chance of not winning", Value: 1 - chance},
			Mistake{Name: "leaving out the percent sign", Value: 100 * chance}),
	}
}

// ExpectedValue asks for the mean net.
func (q OddsQuestions) ExpectedValue() Question {
	t := q.table()
	mean := format.Float(t.ExpectedNet)
	var terms []string
	for _, row := range t.Rows {
		terms = append(terms, fmt.Sprintf("(%+d) × %v/%v", row.Net, row.Count, t.Cases))
	}
	return Question{
		Topic: ExpectedValue(), Facts: q.Facts, About: q.About, Right: mean,
		Working: withMinus(fmt.Sprintf("μ = %s = %v/%v %s.",
			strings.Join(terms, " + "), t.NetCases, t.Cases, equalsFigure(mean))),
		Mistakes: append(q.zerosMistake(func(odds games.Odds) float64 { return format.Float(odds.ExpectedNet()) }),
			Mistake{Name: "using the wrong sign", Value: -mean},
			Mistake{Name: "forgetting to subtract the stake", Value: mean + float64(q.Stake)}),
	}
}

// StandardDeviation asks for the standard deviation of the net. A wheel with no zeros gives nearly the same figure, so
// that mistake cannot be told from rounding.
func (q OddsQuestions) StandardDeviation() Question {
	t := q.table()
	var terms []string
	for _, row := range t.Rows {
		terms = append(terms, fmt.Sprintf("(%s)² × %v/%v", Figure(row.Deviation), row.Count, t.Cases))
	}
	variance := format.Float(t.Variance)
	return Question{
		Topic: StandardDeviation(), Facts: q.Facts, About: q.About, Right: t.StandardDeviation,
		Working: fmt.Sprintf("Subtract μ from each gain or loss. The variance is %s ≈ %s. Its square root is σ ≈ %s.",
			strings.Join(terms, " + "), Figure(variance), Figure(t.StandardDeviation)),
		Mistakes: []Mistake{{Name: "giving the variance", Value: variance}},
	}
}

// equalsFigure writes a figure after an equals sign, or after ≈ if it is rounded.
func equalsFigure(x float64) string {
	if written, err := games.ParseNumber("", Figure(x)); err == nil && written.Float() == x {
		return "= " + Figure(x)
	}
	return "≈ " + Figure(x)
}
