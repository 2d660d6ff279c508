package custom

import (
	"math"
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// A query is some of an experiment's measures, a bit for each, to be counted together.
type query struct {
	measures uint64
	records  bool
}

func needing(tests ...*test) (q query) {
	for _, t := range tests {
		q.measures |= t.measures
	}
	return q
}

func (e *Experiment) everything() query { return query{1<<len(e.measures) - 1, e.recorded >= 0} }

func (e *Experiment) problem(q query) counting.Problem {
	p := counting.Problem{Stages: e.stages}
	if e.until != nil {
		p.Stops, q.measures = e.until.holds, q.measures|e.until.measures
	}
	if q.records {
		p.Recorded, q.measures = e.measures[e.recorded], q.measures|1<<e.recorded
	}
	for i, measure := range e.measures {
		if q.measures>>i&1 == 1 {
			p.Measures = append(p.Measures, measure)
		}
	}
	return p
}

// fullBudget is about two thirds of a second. Draws with few enough sequences to be listed always get what they need.
func (e *Experiment) fullBudget() *counting.Budget {
	const fewSequences, fewDraws = 1e6, 10
	sequences := 1.0
	for _, source := range e.sources {
		sequences *= source.sequences()
	}
	if sequences <= fewSequences && e.MostDraws() <= fewDraws && len(e.events)+len(e.questions) == 0 {
		return &counting.Budget{Work: math.MaxInt / 2, Memory: math.MaxInt}
	}
	return &counting.Budget{Work: 24_000_000, Memory: 40 << 20}
}

// count returns the outcomes of a query. It needs no budget for one that has been counted before.
func (e *Experiment) count(q query, budget *counting.Budget) ([]counting.Outcome, error) {
	if known, found := e.counted.Load(q); found {
		return known.([]counting.Outcome), nil
	}
	outcomes, err := counting.Count(e.problem(q), budget)
	if err == nil {
		e.counted.Store(q, outcomes)
	}
	return outcomes, err
}

// outcomes returns those of a query that [Experiment.Solve] has counted.
func (e *Experiment) outcomes(q query) []counting.Outcome {
	_ = e.solve() // a caller that has not looked at its error gets no outcomes
	outcomes, _ := e.count(q, new(counting.Budget))
	return outcomes
}

// Solve works out everything that the design asks for, once. It refuses if that is too much work, or if a question has
// no answer.
func (e *Experiment) Solve() error { return e.solve() }

// IsSlow reports whether [Experiment.Solve] takes more than a few milliseconds.
func (e *Experiment) IsSlow() bool {
	return e.countAll(&counting.Budget{Work: 150_000, Memory: 4 << 20}) != nil
}

func (e *Experiment) countAll(budget *counting.Budget) error {
	need := func(q query, field, what string) error {
		if _, err := e.count(q, budget); err != nil {
			return tooLargeError(field, what)
		}
		return nil
	}
	if e.prizes != nil { // a game needs nothing else
		return need(needing(e.prizes...), "draws", "Its prizes are")
	}
	for _, event := range e.events {
		if err := need(needing(event), "draws", "The event "+games.Quote(string(event.Name))+" is"); err != nil {
			return err
		}
	}
	if e.recorded >= 0 {
		if err := need(query{records: true}, "record-if-1", "The number to record is"); err != nil {
			return err
		}
		if outcomes, _ := e.count(query{records: true}, budget); len(outcomes) > maxOutcomes {
			return tooLargeError("record-if-1", "The number to record is")
		}
	}
	for i, q := range e.questions {
		if err := e.solveQuestion(q, budget); err != nil {
			return refusalIn("Question", i, "question-ask", err)
		}
	}
	return nil
}

// maxOutcomes bounds the values of a recorded measure, each of which becomes an exact fraction.
const maxOutcomes = 20_000

func tooLargeError(field, what string) error {
	return games.Refuse(field, "%s too much work to count exactly. Make fewer draws, use fewer different faces, "+
		"or join fewer kinds of test.", what)
}

// waysWhere adds up the ways of the outcomes for which something holds.
func waysWhere(outcomes []counting.Outcome, holds func(passed uint64) bool) *big.Int {
	ways := new(big.Int)
	for _, outcome := range outcomes {
		if holds(outcome.Passed) {
			ways.Add(ways, outcome.Ways)
		}
	}
	return ways
}

func always(uint64) bool { return true }

// Chance is the chance of the event at an index.
func (e *Experiment) Chance(event int) *big.Rat {
	outcomes := e.outcomes(needing(e.events[event]))
	return new(big.Rat).SetFrac(waysWhere(outcomes, e.events[event].holds), waysWhere(outcomes, always))
}

// ChanceOfNoStop is the chance that the event which stops the drawing never comes. It is nil if there is none.
func (e *Experiment) ChanceOfNoStop() *big.Rat {
	if e.until == nil {
		return nil
	}
	stops := e.Chance(slices.Index(e.events, e.until))
	return stops.Sub(big.NewRat(1, 1), stops)
}

// A TwoWay counts the cases by whether each of two events happens: index 0 is yes, and 1 is no.
type TwoWay [2][2]*big.Int

// Either stands for both the indexes of a [TwoWay].
const Either = -1

// TwoWay counts two events together, in the fewest equally likely cases that an everyday count would use. It refuses if
// that is too much work.
func (e *Experiment) TwoWay(first, second int) (TwoWay, error) {
	t, err := e.twoWay(first, second, e.fullBudget())
	if err != nil {
		return t, tooLargeError("", "These two events together are")
	}
	return t, nil
}

func (e *Experiment) twoWay(first, second int, budget *counting.Budget) (t TwoWay, _ error) {
	a, b := e.events[first], e.events[second]
	outcomes, err := e.count(needing(a, b), budget)
	for row := range t {
		for column := range t[row] {
			t[row][column] = waysWhere(outcomes, func(passed uint64) bool {
				return a.holds(passed) == (row == 0) && b.holds(passed) == (column == 0)
			})
		}
	}
	return t, err
}

// Ways counts the cases in a cell, a row, a column or the whole table.
func (t TwoWay) Ways(row, column int) *big.Int {
	ways := new(big.Int)
	for r := range t {
		for c := range t[r] {
			if (row == r || row == Either) && (column == c || column == Either) {
				ways.Add(ways, t[r][c])
			}
		}
	}
	return ways
}

// Chance is the chance of a cell, a row or a column.
func (t TwoWay) Chance(row, column int) *big.Rat {
	return new(big.Rat).SetFrac(t.Ways(row, column), t.Ways(Either, Either))
}

// Swapped has the second event first.
func (t TwoWay) Swapped() TwoWay { return TwoWay{{t[0][0], t[1][0]}, {t[0][1], t[1][1]}} }

// Given is the chance of the first event, given the second. It is nil if the second cannot happen.
func (t TwoWay) Given() *big.Rat {
	if given := t.Ways(Either, 0); given.Sign() > 0 {
		return new(big.Rat).SetFrac(t[0][0], given)
	}
	return nil
}

// AreIndependent reports whether the chance of both is the product of their chances.
func (t TwoWay) AreIndependent() bool {
	return new(big.Int).Mul(t[0][0], t[1][1]).Cmp(new(big.Int).Mul(t[0][1], t[1][0])) == 0
}

// AreExclusive reports whether the two never happen together.
func (t TwoWay) AreExclusive() bool { return t[0][0].Sign() == 0 }

// A Distribution counts the equally likely cases that give each value, from the lowest to the highest.
type Distribution struct {
	Values, Ways []*big.Int
	Cases        *big.Int
}

// Distribution returns that of the recorded measure. It has no values if nothing is recorded.
func (e *Experiment) Distribution() (d Distribution) {
	if e.recorded < 0 {
		return d
	}
	outcomes := slices.Clone(e.outcomes(query{records: true}))
	slices.SortFunc(outcomes, func(a, b counting.Outcome) int { return a.Value.Cmp(b.Value) })
	d.Cases = waysWhere(outcomes, always)
	for _, outcome := range outcomes {
		if last := len(d.Values) - 1; last >= 0 && d.Values[last].Cmp(outcome.Value) == 0 {
			d.Ways[last] = new(big.Int).Add(d.Ways[last], outcome.Ways)
		} else {
			d.Values, d.Ways = append(d.Values, outcome.Value), append(d.Ways, outcome.Ways)
		}
	}
	return d
}

// Repeats is the range of how many times an experiment may be repeated in a question.
func Repeats() games.Range {
	return games.Range{Field: "in", Name: "number of trials", Min: 1, Max: 1_000}
}

// Binomial is the distribution of how often something with a chance happens in some trials. It refuses if the exact
// fractions would be too long.
func Binomial(chance *big.Rat, trials int) (Distribution, error) {
	const mostBits = 40_000
	if most := mostBits / chance.Denom().BitLen(); trials > most {
		const reason = "The exact fractions would be too long. Repeat it at most %d times."
		return Distribution{}, games.Refuse("in", reason, most)
	}
	hit, miss := chance.Num(), new(big.Int).Sub(chance.Denom(), chance.Num())
	power := func(base *big.Int) *big.Int { return new(big.Int).Exp(base, big.NewInt(int64(trials)), nil) }
	d, ways := Distribution{Cases: power(chance.Denom())}, power(miss)
	for hits := range int64(trials) + 1 {
		if hits == int64(trials) {
			ways = power(hit) // which the step below cannot reach if there is never a miss
		}
		d.Values, d.Ways = append(d.Values, big.NewInt(hits)), append(d.Ways, ways)
		if miss.Sign() > 0 {
			ways = new(big.Int).Mul(ways, new(big.Int).Mul(hit, big.NewInt(int64(trials)-hits)))
			ways.Quo(ways, new(big.Int).Mul(miss, big.NewInt(hits+1)))
		}
	}
	return d, nil
}

// Chance is the chance of the value at an index.
func (d Distribution) Chance(index int) *big.Rat { return new(big.Rat).SetFrac(d.Ways[index], d.Cases) }

// ChanceOf is the chance of some typed numbers, such as "7, 10-12, 20+, odd". It also says which values they are.
func (d Distribution) ChanceOf(typed string) (chance *big.Rat, isIn []bool, _ error) {
	numbers, err := parseNumberSet(typed)
	ways := new(big.Int)
	for i, value := range d.Values {
		if isIn = append(isIn, numbers.has(value)); isIn[i] {
			ways.Add(ways, d.Ways[i])
		}
	}
	return new(big.Rat).SetFrac(ways, d.Cases), isIn, err
}

// Moments returns the mean and the variance.
func (d Distribution) Moments() (mean, variance *big.Rat) {
	var sum, squares, term big.Int
	for i, value := range d.Values {
		sum.Add(&sum, term.Mul(value, d.Ways[i]))
		squares.Add(&squares, term.Mul(&term, value))
	}
	mean, variance = new(big.Rat).SetFrac(&sum, d.Cases), new(big.Rat).SetFrac(&squares, d.Cases)
	return mean, variance.Sub(variance, new(big.Rat).Mul(mean, mean))
}

// StandardDeviation is the square root of the variance.
func (d Distribution) StandardDeviation() float64 {
	_, variance := d.Moments()
	deviation, _ := new(big.Float).Sqrt(new(big.Float).SetRat(variance)).Float64()
	return min(deviation, math.MaxFloat64)
}
