package templates

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/static"
)

type rouletteLook struct{}

func (rouletteLook) blurb() string {
	return "Sixty-five pockets, one token a spin. A ball just below your number pays too."
}

func (rouletteLook) verb() string { return "Spin" }

func (rouletteLook) suits() string {
	return "Best for a first lesson: the edge is so large that the class almost always ends behind."
}

func lastSpin(t Table) roulette.Spin { return roulette.Spin{Number: t.Number, Ball: int(t.Draws[0])} }

func (rouletteLook) litRow(t Table) int {
	if !t.drawn() {
		return -1
	}
	return int(lastSpin(t).Row())
}

func (rouletteLook) explain(t Table) string {
	if !t.drawn() {
		return "Choose a number. The cloth marks what each ball would pay you."
	}
	spin, why := lastSpin(t), ""
	switch spin.Row() {
	case roulette.Zero:
		why = "loses, as every other number does"
	case roulette.Exact:
		why = "is the ball"
	case roulette.OneAbove, roulette.TwoAbove, roulette.NearAbove:
		why = "is " + [...]string{1: "one", "two", "three", "four"}[spin.Number-spin.Ball] + " above it"
	case roulette.Kept:
		return fmt.Sprintf("Ball %d. Your %d has the same parity and half: token kept.", spin.Ball, spin.Number)
	case roulette.Miss:
		why = "has the other parity"
		if (spin.Number < roulette.HighHalf) != (spin.Ball < roulette.HighHalf) {
			why = "is in the other half"
		}
	}
	return fmt.Sprintf("Ball %d. Your %d %s: %s.", spin.Ball, spin.Number, why, signed(t.Net))
}

func (rouletteLook) leave(Table) string { return "Leave table (fee " + whole(roulette.Fee) + ")" }

func (rouletteLook) farewell(t Table) (int, string) {
	ending := roulette.Sitting{Balance: t.Balance}.Leave()
	words := fmt.Sprintf("Your ending balance is %s. %s", whole(ending.Balance), ending.Parting())
	if t.Balance == 0 {
		return ending.Balance, fmt.Sprintf("You are out of tokens, and the fee is %s. %s", whole(roulette.Fee), words)
	}
	return ending.Balance, fmt.Sprintf("The fee is %s. %s", counted(roulette.Fee, "token"), strings.TrimSpace(words))
}

func pocketColour(number int) string {
	switch {
	case number == 0:
		return "green"
	case number%2 == 1:
		return "red"
	}
	return "black"
}

// turn rotates the wheel by some pockets.
func turn(pockets int) string {
	return "rotate(" + strconv.FormatFloat(float64(pockets)*360/roulette.Pockets, 'f', 2, 64) + ")"
}

// pocketShape is the outline of the pocket at the top of the wheel.
func pocketShape(inner, outer float64) string {
	sin, cos := math.Sincos(math.Pi / roulette.Pockets)
	return fmt.Sprintf("M%.2f %.2fH%.2fL%.2f %.2fH%.2fZ", -outer*sin, -outer*cos, outer*sin, inner*sin, -inner*cos, -inner*sin)
}

func chosenNumber(t Table) int {
	if number, err := roulette.Numbers().Parse(t.Form.value("number", "")); err == nil {
		return number
	}
	return t.Number
}

// clothStyles marks, for whichever number is chosen, what every ball would pay,
// and where the last one landed. It is written from the rules, so the marks need no script and cannot drift.
var clothStyles = static.NewAsset("cloth.css", "text/css; charset=utf-8", clothRules())

func clothRules() []byte {
	var css []byte
	for number := range roulette.Pockets {
		css = fmt.Appendf(css, `.seat:has(.drawn[data-value="%d"]) #n%[1]d{--ball:""}`, number)
		odds, _ := roulette.Odds(number)
		for _, outcome := range odds[:len(odds)-1] { // the last is the loss, which has no mark
			var balls []string
			for ball := range roulette.Pockets {
				if (roulette.Spin{Number: number, Ball: ball}).Net() == outcome.Net {
					balls = append(balls, "#n"+strconv.Itoa(ball))
				}
			}
			mark := `--mark:"keep";--ring:var(--ring-keep)`
			if outcome.Net > 0 {
				mark = fmt.Sprintf(`--mark:%q;--ring:var(--brass);--fill:var(--brass);--type:var(--ink)`, signed(outcome.Net))
			}
			css = fmt.Appendf(css, ".cloth:has(#n%d :checked) :is(%s){%s}\n", number, strings.Join(balls, ","), mark)
		}
	}
	return css
}
