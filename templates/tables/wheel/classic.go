// Package wheel draws the roulette tables.
package wheel

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/static"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
)

// Classic draws the assignment's wheel of 65 pockets.
func Classic() tables.View { return classic{} }

type classic struct{}

var (
	_ tables.EdgeLinker     = classic{}
	_ tables.FarewellWriter = classic{}
)

func (classic) PlayLabel() string { return "Spin" }

func numberOf(slip games.Slip) string { return strings.TrimPrefix(slip[0].Bet, "straight-") }

func (classic) EdgeLink(t *tables.PageData) (label, path string) {
	number := numberOf(t.CurrentSlip())
	return "House edge on " + number, "/odds/roulette?number=" + number
}

// classicReason returns a reason's row of the pay table, and the format of a sentence about it.
// The format's arguments are the ball, the player's number and the net.
func classicReason(reason games.Reason) (roulette.Row, string) {
	switch reason {
	case table.OnNumber:
		return roulette.Exact, "Ball %d. It landed on your %s: %s."
	case table.OnZero:
		return roulette.Zero, "Ball %d. Your %s loses, because 0 beats every other number: %s."
	case table.OneAbove:
		return roulette.OneAbove, "Ball %d. Your %s is one above it: %s."
	case table.TwoAbove:
		return roulette.TwoAbove, "Ball %d. Your %s is two above it: %s."
	case table.ThreeAbove:
		return roulette.NearAbove, "Ball %d. Your %s is three above it: %s."
	case table.FourAbove:
		return roulette.NearAbove, "Ball %d. Your %s is four above it: %s."
	case table.SameParity:
		return roulette.Kept, "Ball %[1]d. Your %[2]s has the same half and colour: you keep your token."
	case table.OtherHalf:
		return roulette.Miss, "Ball %d. Your %s is in the other half: %s."
	default:
		return roulette.Miss, "Ball %d. Your %s is the other colour: %s."
	}
}

func (classic) PaidRow(t *tables.PageData) int {
	if !t.Drawn() {
		return 0
	}
	row, _ := classicReason(t.Turn.Settled[0].Reason)
	return int(row) + 1
}

func (classic) Explain(t *tables.PageData) string {
	if !t.Drawn() {
		return "Choose a number, then spin. You win on your number or on a gold one."
	}
	_, sentence := classicReason(t.Turn.Settled[0].Reason)
	return fmt.Sprintf(sentence, t.Turn.Draw[0], numberOf(t.Slip), format.Signed(t.Turn.Net()))
}

func (classic) Farewell(t *tables.PageData) string {
	ending := roulette.Ending{Balance: t.EndingBalance()}
	words := "Your ending balance is " + format.Whole(ending.Balance) + ". " + ending.Parting()
	if t.Phase == table.OutOfTokens {
		return fmt.Sprintf("You are out of tokens, and the fee is %s. %s", format.Whole(t.Fee), words)
	}
	return fmt.Sprintf("The fee is %s. %s", format.Counted(t.Fee, "token"), strings.TrimSpace(words))
}

func classicPockets() []pocket {
	pockets := make([]pocket, roulette.Pockets)
	for number := range pockets {
		pockets[number] = pocket{strconv.Itoa(number), classicColour(number)}
	}
	return pockets
}

func classicColour(number int) string {
	switch {
	case number == 0:
		return "green"
	case number%2 == 1:
		return "red"
	}
	return "black"
}

// chosenNumber returns the number to select: the one in the request, or else that of the latest bet.
func chosenNumber(t *tables.PageData) string {
	if number, err := roulette.Numbers().Parse(ui.Value(t.Form, "number", "")); err == nil {
		return strconv.Itoa(number)
	}
	return numberOf(t.CurrentSlip())
}

// ClothStyles is the stylesheet that marks what each ball would pay on the chosen number, and where the last ball
// landed. It is generated from the rules, so the marks need no script and always match the payouts.
var ClothStyles = static.NewAsset("cloth.css", "text/css; charset=utf-8", clothRules())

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
				const gold = "--ring:var(--brass);--fill:var(--brass);--type:var(--ink)"
				mark = fmt.Sprintf("--mark:%q;%s", format.Signed(outcome.Net), gold)
			}
			css = fmt.Appendf(css, ".cloth:has(#n%d :checked) :is(%s){%s}\n", number, strings.Join(balls, ","), mark)
		}
	}
	return css
}
