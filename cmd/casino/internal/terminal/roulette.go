package terminal

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roulette"
)

// negative matches the answers that end a session: any negative number, even one too long for an int.
var negative = regexp.MustCompile(`^-0*[1-9]\d*$`)

// Roulette plays one session, until the player leaves or runs out of tokens.
func (c *Console) Roulette(source games.Source) error {
	amounts := games.Amounts()
	amounts.Min = 0 // the assignment lets a player start with no tokens, and still charges the fee
	amount, err := c.askFirstNumber("Give the number of available tokens : ", amounts)
	if err != nil {
		return err
	}
	sitting := roulette.Sitting{Balance: amount}
	leaving := false
	for !leaving && !sitting.Over() {
		answered, err := c.ask("place your bet (negative to leave): ", func(answer string) error {
			if negative.MatchString(games.Normalize(answer)) {
				leaving = true
				return nil
			}
			number, err := roulette.Numbers().Parse(answer)
			if err != nil {
				return err
			}
			var spin roulette.Spin
			sitting, spin, err = sitting.Play(number, source)
			if err != nil {
				return err
			}
			c.printLine("outcome is : %d, %s.", spin.Ball, describeSpin(spin.Net(), sitting.Balance))
			return nil
		})
		if err != nil {
			return err
		}
		leaving = leaving || !answered
	}
	ending := sitting.Leave()
	c.printLine("%s", strings.TrimSpace(fmt.Sprintf("Your ending balance is %d. %s", ending.Balance, ending.Parting())))
	return c.writeErr
}

func describeSpin(net, balance int) string {
	switch {
	case net > 0:
		return fmt.Sprintf("gained %s, balance is %d", english.Plural(net, "token", ""), balance)
	case net == 0:
		return fmt.Sprintf("token kept, balance is %d", balance)
	default:
		return fmt.Sprintf("token lost, %d left to play", balance)
	}
}
