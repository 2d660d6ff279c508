package custom

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// A Tally counts trials by their [Trial.Result].
type Tally map[string]int

// Result is all that a trial's events and its recorded measure show, as a text: a digit for each event, and any value.
func (t Trial) Result() string {
	result := make([]byte, 0, 32)
	for event := range t.of.events {
		result = strconv.AppendInt(result, int64(games.OneIf(t.Has(event))), 10)
	}
	if t.Value != nil {
		result = t.Value.Append(append(result, ' '), 10)
	}
	return string(result)
}

// TwoWay counts the trials by two events.
func (t Tally) TwoWay(first, second int) (table TwoWay) {
	var counts [2][2]int64
	for result, trials := range t {
		counts['1'-result[first]]['1'-result[second]] += int64(trials)
	}
	for row := range table {
		table[row] = [2]*big.Int{big.NewInt(counts[row][0]), big.NewInt(counts[row][1])}
	}
	return table
}

// Count is the number of trials in which an event happened.
func (t Tally) Count(event int) int { return int(t.TwoWay(event, event)[0][0].Int64()) }

// Values counts the trials with each recorded value.
func (t Tally) Values() map[string]int {
	values := map[string]int{}
	for result, trials := range t {
		_, value, _ := strings.Cut(result, " ")
		values[value] += trials
	}
	return values
}
