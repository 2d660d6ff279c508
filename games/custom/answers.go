package custom

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// An Answer is a question in words, with its right answer. A question that is answered in words has none.
type Answer struct {
	Question          // its Text is never empty, and a question of yes or no has those as its Choices
	Exact    *big.Rat // the number, if the answer is one and is not a standard deviation
	Value    float64  // that number, or the standard deviation
	Working  string
}

// IsNumber reports whether the answer is a number.
func (a Answer) IsNumber() bool { return a.Exact != nil || a.Ask == StandardDeviation }

// String is the answer as a fraction in lowest terms, a decimal or a choice. It is "" if the answer is in words.
func (a Answer) String() string {
	if a.Exact != nil {
		return a.Exact.RatString()
	} else if a.IsNumber() {
		return strconv.FormatFloat(a.Value, 'f', -1, 64)
	}
	return string(a.Answer)
}

// InWords writes the right answer as a sentence.
func (a Answer) InWords() string {
	switch {
	case a.Exact != nil && a.Exact.IsInt():
		return format.ShortFraction(a.Exact) + "."
	case a.Exact != nil && strings.Contains(format.ShortFraction(a.Exact), "/"):
		return format.ShortFraction(a.Exact) + ", or about " + format.Significant(a.Value, 4) + "."
	case a.IsNumber():
		return "About " + format.Significant(a.Value, 4) + "."
	case a.Answer == "":
		return "This is answered in words."
	}
	return format.Capitalize(string(a.Answer)) + "."
}

// Answers answers the questions, in order.
func (e *Experiment) Answers() (answers []Answer) {
	for i := range e.questions {
		answers = append(answers, e.Answer(i))
	}
	return answers
}

// Answer answers the question at an index.
func (e *Experiment) Answer(index int) Answer {
	a, sentence := e.answer(e.questions[index])
	if a.Text = cmp.Or(a.Text, Text(sentence)); a.Exact != nil {
		a.Value = format.Float(a.Exact)
	}
	return a
}

func (e *Experiment) answer(q question) (a Answer, sentence string) {
	a.Question = q.Question
	var t TwoWay
	if q.of >= 0 {
		t, _ = e.twoWay(q.of, max(q.other, q.of*games.OneIf(q.other < 0)), new(counting.Budget)) // it has been counted
	}
	of, other, short := "“"+string(q.Of)+"”", "“"+string(q.Given+q.And)+"”", format.ShortFraction
	switch q.Ask {
	case Chance:
		if q.Given == "" {
			a.Exact, a.Working = t.Chance(0, 0), e.workingFor(q.of)
			return a, "What is the chance of " + of + "?"
		}
		a.Exact = t.Given()
		a.Working = fmt.Sprintf("Divide the chance of both by the chance of %s: %s ÷ %s = %s.",
			other, short(t.Chance(0, 0)), short(t.Chance(Either, 0)), short(a.Exact))
		return a, "Given " + other + ", what is the chance of " + of + "?"
	case Independent:
		first, second := t.Chance(0, Either), t.Chance(Either, 0)
		a.Choices, a.Answer = []Text{"yes", "no"}, Text(format.YesOrNo(t.AreIndependent()))
		a.Working = fmt.Sprintf("They are independent only if the chance of both, %s, equals %s × %s = %s.",
			short(t.Chance(0, 0)), short(first), short(second), short(new(big.Rat).Mul(first, second)))
		return a, "Are " + of + " and " + other + " independent?"
	case Exclusive:
		a.Choices, a.Answer = []Text{"yes", "no"}, Text(format.YesOrNo(t.AreExclusive()))
		a.Working = "They are exclusive only if the chance of both is 0. It is " + short(t.Chance(0, 0)) + "."
		return a, "Are " + of + " and " + other + " mutually exclusive?"
	case Repeated:
		p := t.Chance(0, 0)
		repeats, _ := Binomial(p, q.trials) // Solve has tried this
		a.Exact, _, _ = repeats.ChanceOf(string(q.Is))
		numbers, _ := parseNumberSet(string(q.Is))
		a.Working = fmt.Sprintf("Add C(%d, k) × (%s)^k × (%s)^(%[1]d − k) for k = %[4]s.",
			q.trials, short(p), short(t.Chance(1, 1)), numbers.words)
		return a, fmt.Sprintf("In %s, what is the chance that %s happens %s?",
			format.Counted(q.trials, "trial"), of, timesWords(numbers.words))
	case Mean, Variance, StandardDeviation:
		d := e.Distribution()
		mean, variance := d.Moments()
		a.Exact, a.Working = mean, "Multiply each value by its chance, and add: μ = "+short(mean)+"."
		if q.Ask != Mean {
			a.Exact = variance
			a.Working += " Multiply each (value − μ)² by its chance, and add: the variance is " + short(variance) + "."
		}
		if q.Ask == StandardDeviation {
			a.Exact, a.Value, a.Working = nil, d.StandardDeviation(), a.Working+" Its square root is σ."
		}
		return a, "What is the " + strings.ReplaceAll(q.Ask, "-", " ") + " of " + e.Recorded() + "?"
	}
	if number, err := games.ParseNumber("", string(q.Answer)); err == nil && q.Choices == nil {
		a.Exact = number.Rat
	}
	return a, ""
}

// workingFor explains an event's chance: by the branches of its tree if there are few, and otherwise by its cases.
func (e *Experiment) workingFor(event int) string {
	const mostTerms, mostDigits = 4, 9
	chance := format.ShortFraction(e.Chance(event))
	if tree := e.Tree(event); tree != nil && e.MostDraws() > 1 {
		if terms := tree.Terms(event); len(terms) > 0 && len(terms) <= mostTerms {
			return "Multiply along each branch, and add: " + strings.Join(terms, " + ") + " = " + chance + "."
		}
	}
	outcomes := e.outcomes(needing(e.events[event]))
	if cases := waysWhere(outcomes, always); len(cases.String()) <= mostDigits {
		return fmt.Sprintf("It happens in %s of %s equally likely cases: %s.",
			format.Cases(waysWhere(outcomes, e.events[event].holds)), format.Cases(cases), chance)
	}
	return "Counting every way that the draws can go gives " + chance + "."
}

// A Mistake is a known way to get a wrong number.
type Mistake struct {
	Name  string
	Value *big.Rat
}

// Mistakes lists the known mistakes in the question at an index. It leaves out any that would be slow to work out.
func (e *Experiment) Mistakes(index int) (mistakes []Mistake) {
	q := e.questions[index]
	if q.Ask != Chance && q.Ask != Repeated {
		return nil
	}
	right, _ := e.answer(q)
	add := func(name string, value *big.Rat) {
		if value != nil && value.Cmp(right.Exact) != 0 {
			mistakes = append(mistakes, Mistake{name, value})
		}
	}
	if t, _ := e.twoWay(q.of, max(q.other, 0), new(counting.Budget)); q.other >= 0 {
		add("turning the “given” round", t.Swapped().Given())
		add("giving the chance of both", t.Chance(0, 0))
		add("leaving out the “given”", t.Chance(0, Either))
	} else if event := e.events[q.of]; q.Ask == Chance && len(event.parts) > 1 && event.If != None {
		sum, product := new(big.Rat), big.NewRat(1, 1)
		for _, part := range event.parts {
			chance := e.Chance(slices.Index(e.events, part))
			sum.Add(sum, chance)
			product.Mul(product, chance)
		}
		if event.If == Any {
			add("adding chances that overlap", sum)
		} else {
			add("multiplying as if the events were independent", product)
		}
	}
	if replaced := e.withReplacement(); replaced != nil {
		wrong, _ := replaced.answer(q)
		add("forgetting that a draw is not replaced", wrong.Exact)
	}
	add("giving the chance that it does not happen", new(big.Rat).Sub(big.NewRat(1, 1), right.Exact))
	return mistakes
}

// withReplacement returns the experiment with every item put back. It is nil if they are already, or if that is slow.
func (e *Experiment) withReplacement() *Experiment {
	if !slices.ContainsFunc(e.sources, func(s *Source) bool { return s.RunsOut && s.Times > 1 }) {
		return nil
	}
	design, _ := ReadExperiment(e.design.JSON()) // a copy
	for i := range design.Draws {
		draw := &design.Draws[i]
		draw.Replace = draw.CanRunOut()
		for n := range draw.Cases {
			draw.Cases[n].Replace = draw.Cases[n].CanRunOut()
		}
	}
	if replaced, err := NewExperiment(design); err == nil && !replaced.IsSlow() {
		return replaced
	}
	return nil
}
